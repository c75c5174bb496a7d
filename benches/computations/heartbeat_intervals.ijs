NB. Detects beats in a million-sample cardiogram and summarises the intervals and the mean beat shape.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
shape =: 0 10 25 10 0 _40 _90 200 650 900 600 150 _160 _70 0 20 60 90 60 20
drift =: | 400 - 800 | <. 9 %~ i. 1000000
trace =: drift + (31 | scramble i. 1000000) + 1000000 {. ; (170 + 90 | scramble i. 5500) {.&.> < shape
median =: <.@-:@# { /:~
work =: 3 : 0
  centred =. (50 }. _50 }. trace) - <. 101 %~ 101 +/\ trace
  slope =. +/ 2 1 _1 _2 * _2 _1 1 2 |.!.0"0 1 centred
  energy =. 15 +/\ *: slope
  crest =. 30 }. _30 }. energy
  beats =. 30 + I. (crest = 61 >./\ energy) *. crest > 0.3 * >./ energy
  intervals =. 2 -~/\ beats
  template =. +/ centred {~ (}: }. beats) +/ i: 25
  (# beats) , (median intervals) , (+/ 12 < | 2 -/\ intervals) , (+/ *: intervals) , (i. >./) template
)
