NB. Parses chemical recipes and searches for the most fuel that a stock of ore can make.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
names =: 'FUEL' ; (<"1 a. {~ 65 + 26 26 26 #: 353 * >: i. 48) , < 'ORE'
amount =: {{ (": x) , ' ' , y {:: names }}
recipe =: 3 : 0
  inputs =. ~. 49 <. y + 1 + 12 | scramble (7 * y) + i. 3
  left =. 2 }. ; (>: 5 | scramble inputs + y) <@(', ' , amount)"0 inputs
  left , ' => ' , ((1 + (* y) * 4 + 7 | scramble y) amount y) , LF
)
book =: ; <@recipe"0 (49 | 20 * i. 49)
parse =: 3 : 0
  pairs =. _2 ]\ a: -.~ <;._1 ' ' , y -. ',=>'
  (".&> {."1 pairs) ; < {:"1 pairs
)
ore =: 4 : 0
  products =. {:@> {:"1 x
  wanted =. y (products i. < 'FUEL')} (>: # products) # 0
  while. (# products) > next =. (}: wanted > 0) i. 1 do.
    'quantities chemicals' =. next { x
    batches =. >. (next { wanted) % {: quantities
    places =. products i. chemicals
    wanted =. ((places { wanted) + batches * (}: , -@{:) quantities) places} wanted
  end.
  {: wanted
)
work =: 3 : 0
  recipes =. parse;._2 book
  recipes =. recipes /: names i. {:@> {:"1 recipes
  total =. 0
  for_stock. 1000000 * 1 + i. 24 do.
    'low high' =. 0 , stock
    while. 1 < high - low do.
      middle =. <. -: low + high
      if. stock >: recipes ore middle do. low =. middle else. high =. middle end.
    end.
    total =. total + low
  end.
  (recipes ore 1) , total
)
