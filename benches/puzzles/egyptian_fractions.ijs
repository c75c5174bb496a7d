NB. Expands fractions greedily into unit fractions and as continued fractions, in exact arithmetic.
proper =: ~. ; (}.@i. <@:% ])"0 x: 2 + i. 58
remainder =: - %@>.@%
units =: [: >.@% 0 -.~ remainder`]@.(0&=)^:a:
terms =: <. , $:@%@(- <.)`(0&$)@.(= <.)
rebuild =: (+ %)/
work =: 3 : 0
  expansions =. <@units"0 proper
  chains =. <@terms"0 proper
  widths =. #@":@{:@> expansions
  exact =. (proper = +/@:%@> expansions) *. proper = rebuild@> chains
  _1 x: (+/ exact) , (+/ #@> expansions) , (>./ widths) , (+/ widths) , # ; chains
)
