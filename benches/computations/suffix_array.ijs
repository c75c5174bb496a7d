NB. Builds the suffix array of a 150,000-letter text by prefix doubling and takes its block-sorting transform.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
syllables =: ;: 'ka lo min ter su ra ven do pli et or an'
text =: '$' ,~ 149999 {. ; syllables {~ 12 | scramble i. 80000
dense =: 3 : 0
  order =. /: y
  (+/\ 1 , 2 ~:/\ order { y) order} y
)
suffixes =: 3 : 0
  ranks =. dense a. i. y
  span =. 1
  while. (# y) > >./ ranks do.
    ranks =. dense (ranks * >: # y) + span |.!.0 ranks
    span =. +: span
  end.
  /: ranks
)
work =: 3 : 0
  order =. suffixes text
  transformed =. text {~ <: order
  runs =. #;.1~ 1 , 2 ~:/\ transformed
  (# runs) , (>./ runs) , 1000000007 | +/ order * i. # order
)
