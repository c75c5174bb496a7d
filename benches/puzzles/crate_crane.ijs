NB. Top crates of nine stacks after two kinds of crane follow written orders.
letters =: a. {~ 65 + i. 26
stacks =: <"1 letters {~ ?. 9 30 $ 26
phrase =: {{ 'move ' , (": 1 + 0 { y) , ' from ' , (": 1 + 1 { y) , ' to ' , (": 1 + 9 | 1 + +/ }. y) , LF }}
orders =: ; <@phrase"1 ?. 50000 3 $ 12 9 8

parse =: ([: ".@> 1 3 5 { ;:);._2

crane =: adverb define
:
  for_order. x do.
    'count from to' =. order - 0 1 1
    pile =. from {:: y
    count =. count <. # pile
    load =. u count {. pile
    y =. ((count }. pile) ; load , to {:: y) (from , to)} y
  end.
  y
)

tops =: 27 #. letters i. {.@>

work =: monad define
  moves =. parse orders
  (tops moves |. crane stacks) , tops moves ] crane stacks
)
