NB. Renders 24 spheres into a 400 by 300 depth buffer and shades the visible surfaces.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
spheres =: 0 0 100 25 +"1 ] 300 400 200 50 |"1 ] 24 4 $ 9001 scramble 37 * i. 96
pixels =: 300 400 #: i. 120000
surface =: 3 : 0
  'row column depth radius' =. y
  height =. (*: radius) - (*: row - i. 300) +/ *: column - i. 400
  , (height >: 0) * depth + <. %: 0 >. height
)
work =: 3 : 0
  buffer =. owner =. 120000 $ 0
  for_sphere. spheres do.
    depth =. surface sphere
    owner =. owner >. (>: sphere_index) * depth > buffer
    buffer =. buffer >. depth
  end.
  hit =. owner > 0
  shown =. spheres {~ <: hit # owner
  normals =. (hit # pixels ,. buffer) - }:"1 shown
  shade =. 0 >. <. (36 * normals +/ . * _2 3 6) % {:"1 shown
  glyphs =. ' .:-=+*#%@' {~ 9 <. <. 26 %~ hit #^:_1 shade
  (+/ hit) , (# ~. owner) , (+/ buffer) , (+/ shade) , +/ glyphs = '@'
)
