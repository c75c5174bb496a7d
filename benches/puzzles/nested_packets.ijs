NB. Parses bracketed lists into nested boxes, compares them in pairs and measures their depth.
grow =: 4 : 0
  seed =. 1000003 | 7 + 48271 * y
  if. (x = 0) +. (x < 4) *. 0 = 3 | seed do. ": 10 | seed return. end.
  '[' , (}. ; (x - 1) ([: < ',' , grow)"0 seed + i. 1 + 3 | <. seed % 7) , ']'
)
input =: ; 4 ([: < LF ,~ grow)"0 ] 977 * i. 1200
parse =: 3 : 0
  if. '[' ~: {. y do. ". y return. end.
  inner =. ',' , }. }: y
  depth =. +/\ -/ '[]' =/ inner
  ((depth = 0) *. inner = ',') <@parse;._1 inner
)
compare =: 4 : 0
  if. x *.&(0 = L.) y do. * x - y return. end.
  left =. , boxopen x
  right =. , boxopen y
  for_index. i. left <.&# right do.
    if. order =. (index {:: left) compare index {:: right do. order return. end.
  end.
  * left -&# right
)
work =: 3 : 0
  packets =. <@parse;._2 input
  ordered =. 0 > 2 compare&>/\ packets
  (+/ >: I. ordered) , (+/ L.&> packets) , +/ +/ S: 0 packets
)
