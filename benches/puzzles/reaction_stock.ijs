NB. Reads chemical recipes and bisects for the most fuel that each of several ore stocks can make.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
names =: 'ORE' ; (<"1 (65 + 26 26 26 26 #: 4099 * 1 + i. 58) { a.) , < 'FUEL'
term =: {{ (": x) , ' ' , y {:: names }}
recipe =: 3 : 0
  draws =. 3011 scramble (7 * y) + i. 7
  inputs =. ~. 0 >. y - 1 + 9 | 3 {. draws
  left =. _2 }. ; (1 + 5 | (# inputs) {. 3 }. draws) <@(', ' ,~ term)"0 inputs
  left , ' => ' , ((4 + 6 | {: draws) term y) , LF
)
text =: ; <@recipe"0 >: /: 5003 scramble i. 59
parse =: 3 : 0
  terms =. _2 ]\ ;: y -. ',=>'
  chemicals =. {:"1 terms
  amounts =. ".&> {."1 terms
  ({: chemicals) , ({: amounts) ; (}: amounts) ; < }: chemicals
)
visit =: 4 : 0
  if. (y e. x) +. y = # recipes do. x return. end.
  for_input. ({."1 recipes) i. (y , 3) {:: recipes do. x =. x visit input end.
  y , x
)
ore =: 3 : 0
  needs =. y ({. order)} (>: # recipes) $ 0
  for_row. order do.
    'name batch amounts inputs' =. row { recipes
    places =. ({."1 recipes) i. inputs
    batches =. <. batch %~ <: batch + row { needs
    needs =. ((places { needs) + batches * amounts) places} needs
  end.
  {: needs
)
most =: 3 : 0
  'low high' =. 0 , y
  while. 1 < high - low do.
    middle =. <. -: low + high
    if. y >: ore middle do. low =. middle else. high =. middle end.
  end.
  low
)
work =: 3 : 0
  recipes =: parse;._2 text
  order =: (i. 0) visit ({."1 recipes) i. < 'FUEL'
  (ore 1) , +/ most"0 ] 1000003 * 1 + i. 15
)
