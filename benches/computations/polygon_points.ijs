NB. The convex hull of 100,000 points, and how many of them fall inside a star-shaped polygon.
scramble =: 1000003 | 32452843 + ] * 1000003 | 45742 * ]
points =: +/"1 ] _2000 + 4001 | scramble i. 100000 2 2
star =: <. 0.5 + +. (24 $ 3500 1200) r. 2p1 * (i. 24) % 24
side =: 4 : 0
  'start finish' =. x
  (y -"1 start) +/ . * _1 1 * |. finish - start
)
chain =: 4 : 0
  distances =. x side y
  outside =. y #~ distances > 0
  if. 0 = # outside do. 1 {. x return. end.
  farthest =. y {~ (i. >./) distances
  ((({. x) ,: farthest) chain outside) , (farthest ,: {: x) chain outside
)
winding =: 4 : 0
  'start finish' =. {:"1 x
  heights =. {:"1 y
  turn =. x side y
  ((turn > 0) *. (start <: heights) *. finish > heights) - (turn < 0) *. (start > heights) *. finish <: heights
)
work =: 3 : 0
  ends =. 0 _1 { /:~ points
  hull =. (ends chain points) , (|. ends) chain points
  area =. | +/ -/ . * "2 hull ,:"1 ] 1 |. hull
  inside =. 0 ~: +/ (star ,:"1 ] 1 |. star) winding"2 points
  (# hull) , (<. 0.5 + area) , (+/ inside) , +/ inside # points
)
