NB. Steps four moons under unit gravity, finding their energy and each axis's period, up to a limit.
moon =: 3 : '(; (''<x='' ; '', y='' ; '', z='') ,. ":&.> y) , ''>'' , LF'
input =: ; <@moon"1 ] _18 + 37 | 101 | (* 5 + *:) 7 + i. 4 3
numbers =: 0 ". ] {~ [: I. e.&' _0123456789'
gravity =: [: +/"1 [: * -~/~
move =: (+ ,: ])/@({. ,: {: + gravity@{.)
energy =: [: +/ [: */ [: +/ |
NB. Motion is reversible, so the first standstill marks half a cycle.
period =: 3 : 0
  state =. move y
  steps =. 1
  while. (steps < 6000) *. +./ 0 ~: {: state do.
    state =. move state
    steps =. >: steps
  end.
  +: steps
)
work =: 3 : 0
  axes =. ,:&0 0 0 0"1 |: numbers;._2 input
  (energy move"2^:25000 axes) , period"2 axes
)
