NB. Blurs a grey image, equalises its histogram and measures its edges
side =: 1250
axis =: i. side
image =: 256 | (<. 900 %~ +/~ *: axis - 700) + (side , side) ?.@$ 24
smooth =: (2 }. ]) + (2 * }.@}:) + _2 }. ]
slope =: 2&}. - _2&}.
work =: 3 : 0
  blurred =. <. 16 %~ smooth&.|: smooth image
  counts =. <: #/.~ (i. 256) , , blurred
  levels =. <. 255 * (+/\ counts) % +/ counts
  even =. blurred { levels
  across =. slope"1 smooth even
  down =. smooth"1 slope even
  strength =. %: across +&*: down
  edges =. strength > 150.5
  (+/ , even) , (+/ , edges) , (>./ +/ edges) , <. >./ , strength
)
