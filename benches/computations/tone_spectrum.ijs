NB. Finds the dominant tone in each frame of a signal by a windowed fast Fourier transform.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
width =: 512
frames =: 1400
tones =: 5 + 240 | 61 noise frames
signal =: (, 1 o. 2p1 * tones */ (i. width) % width) + _0.5 + 1000003 %~ 62 noise frames * width
window =: -: 1 - 2 o. 2p1 * (i. width) % width
NB. Time runs along the first axis so that all frames are transformed together.
transform =: 3 : 0
  stage =. ,: y
  while. 1 < 1 { $ stage do.
    half =. -: 1 { $ stage
    even =. half {."2 stage
    odd =. (^ 0j_1p1 * (i. % ]) # stage) * half }."2 stage
    stage =. (even + odd) , even - odd
  end.
  ,/ stage
)
work =: 3 : 0
  power =. | (-: width) {. transform window * |: (- width) ]\ signal
  peaks =. (i. >./)"1 |: power
  (+/ peaks) , (+/ peaks = tones) , +/ 2 ~:/\ 0 < signal
)
