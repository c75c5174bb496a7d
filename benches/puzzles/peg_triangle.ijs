NB. Counts the winning games of triangular peg solitaire by a depth-first search that remembers positions.
holes =: ; <@(,. i.@>:)"0 i. 5
directions =: (, -) 3 2 $ 0 1 1 0 1 1
jumps =: (#~ 15 *./"1@:> ]) ,/ holes i. holes +"1"1 2"1 3 directions *"1 0"1 1 i. 3
wins =: 3 : 0
  if. 1 = +/ y do. 1 return. end.
  key =. #. y
  if. 0 <: known =. key { memory do. known return. end.
  total =. 0
  for_jump. jumps #~ 1 1 0 -:"1 jumps { y do.
    total =. total + wins 0 0 1 jump} y
  end.
  memory =: total key} memory
  total
)
work =: 3 : 0
  memory =: 32768 # _1
  games =. wins"1 ] 0 1 3 4 ~:/ i. 15
  games , +/ memory >: 0
)
