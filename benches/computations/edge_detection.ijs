NB. Equalises and blurs a grey image, then finds its edges with Sobel gradients.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
size =: 800
rings =: 128 | <. 300 %~ +/~ *: (i. size) - 400
picture =: rings + (size , size , 3) $ 60 | 9 noise 3 * *: size
across =: {{ +/ x * (i: 1) |.!.0"0 _ y }}
filter =: {{ ({: x) across&.|: ({. x) across y }}
work =: 3 : 0
  grey =. <. 256 %~ picture +/ .* 77 150 29
  histogram =. <: #/.~ (i. 256) , , grey
  even =. grey { <. 255 * (% {:) +/\ histogram
  smooth =. <. 16 %~ (2 3 $ 1 2 1) filter even
  kernel =. 1 2 1 ,: _1 0 1
  strength =. (kernel filter smooth) +&.*: (|. kernel) filter smooth
  edges =. strength > 120.5
  (+/ , smooth) , (+/ , edges) , (>./ +/ edges) , >./ +/"1 edges
)
