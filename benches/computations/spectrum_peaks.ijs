NB. Finds the strongest tone in each of 1,024 frames of a signal with a fast Fourier transform.
scramble =: 1000003 | 1299709 + ] * 1000003 | 40692 * ]
width =: 512
tones =: 5 + 240 | scramble i. 1024
noise =: _0.5 + 1000003 %~ scramble i. 1024 , width
signal =: , noise + 1 o. 2p1 * tones */ (i. width) % width
window =: 0.5 * 1 - 2 o. 2p1 * (i. width) % width
NB. Frames are columns, so that each butterfly handles all of them at once.
transform =: 3 : 0
  if. 1 = # y do. y return. end.
  half =. -: # y
  even =. transform y {~ +: i. half
  odd =. (r. - 1p1 * (i. half) % half) * transform y {~ >: +: i. half
  (even + odd) , even - odd
)
work =: 3 : 0
  spectrum =. transform window * |: (- width) ]\ signal
  power =. |: *: | (-: width) {. spectrum
  peaks =. (i. >./)"1 power
  (+/ peaks = tones) , (+/ peaks * i. # peaks) , +/ , power > 1500
)
