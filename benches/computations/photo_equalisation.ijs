NB. Turns a colour photograph grey through six filters, equalises its histogram, dithers it and packs the bits into bytes.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
shading =: 140 | <. 900 %~ (*: _300 + i. 640) +/ *: _500 + i. 960
photograph =: shading + 640 960 3 $ 70 | scramble i. 640 * 960 * 3
histogram =: [: <: [: #/.~ (i. 256) , ,
thresholds =: 2 + 4 * {{ (y ,. y + 2) , (y + 3) ,. y + 1 }}@:(4&*)^:3 ,. 0
filters =: 6 3 $ 77 150 29  200 40 16  30 200 26  20 60 176  128 120 8  85 86 85
develop =: 3 : 0
  grey =. <. 256 %~ photograph +/@:*"1 y
  cumulative =. +/\ histogram grey
  level =. grey { <. 255 * cumulative % {: cumulative
  'height width' =. $ level
  dots =. level > height $ width $"1 thresholds
  bytes =. #. _8 ]\ , dots
  tiles =. (2 2 $ 32) +/@,;._3 dots
  (+/ , level) , (+/ bytes) , (# ~. bytes) , (<./ , >./) , tiles
)
work =: 3 : '+/ develop"1 filters'
