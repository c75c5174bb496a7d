NB. Builds a suffix array by prefix doubling and takes the Burrows-Wheeler transform of a text.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
vocabulary =: <;.2 'the river runs past a mill and under an old stone bridge where children fish for trout '
text =: '$' ,~ 119999 {. ; vocabulary {~ (# vocabulary) | 1733 scramble i. 30000
work =: 3 : 0
  ranks =. (/:~ i. ]) a. i. text
  span =. 1
  while. 0 e. ~: ranks do.
    ranks =. (/:~ i. ]) (ranks * 1 + # text) + span |.!.0 >: ranks
    span =. +: span
  end.
  order =. /: ranks
  transformed =. text {~ <: order
  span , (order i. 0) , (+/ 2 ~:/\ transformed) , +/ order * 101 | i. # order
)
