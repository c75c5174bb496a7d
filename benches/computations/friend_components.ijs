NB. Labels the connected components of a 400,000-node graph by hooking and pointer jumping.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
nodes =: 400000
sources =: nodes | scramble i. 340000
targets =: nodes | scramble 500000 + i. 340000
hook =: 3 : 0
  first =. sources { y
  second =. targets { y
  open =. first ~: second
  high =. open # first >. second
  low =. open # first <. second
  {~^:_ (high <.//. low) (~. high)} y
)
work =: 3 : 0
  labels =. hook^:_ i. nodes
  sizes =. \:~ #/.~ labels
  degrees =. <: #/.~ (i. nodes) , sources , targets
  (# sizes) , (3 {. sizes) , (+/ 0 = degrees) , (>./ degrees) , +/ labels
)
