NB. Parses crane orders and moves crates between stacks, first one at a time and then in batches.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
line =: 3 : 0
  'count source offset' =. 6 9 8 #: scramble y
  'move ' , (": >: count) , ' from ' , (": >: source) , ' to ' , (": >: 9 | source + >: offset) , LF
)
orders =: ; <@line"0 i. 11000
start =: _12 <\ a. {~ 65 + 26 | scramble i. 108
parse =: ([: ".&> 1 3 5 { ;:);._2
operate =: 1 : 0
  stacks =. start
  for_order. y do.
    'count source target' =. order - 0 1 1
    pile =. source {:: stacks
    count =. count <. # pile
    stacks =. ((count }. pile) ; (u count {. pile) , target {:: stacks) (source , target)} stacks
  end.
  stacks
)
digest =: [: +/ [: (* #\) a. i. ;
work =: 3 : 0
  moves =. parse orders
  (digest |. operate moves) , digest ] operate moves
)
