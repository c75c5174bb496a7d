NB. Follows move instructions with a rope of ten knots and counts the cells its tail visits.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
input =: ; ('RULD' {~ 4 | 53 noise 900) <@([ , ' ' , LF ,~ ":@])"0 >: 14 | 540 noise 900
directions =: 4 2 $ 1 0 0 1 _1 0 0 _1
steps =: ;@(<@(".@}. # directions ,:@{~ 'RULD' i. {.);._2)
pull =: ] + *@- * 1 < >./@:|@:-
follow =: [: pull/\.&.|. ]
cells =: #@~.
work =: 3 : 0
  trails =. follow^:(<10) +/\ 0 , steps input
  cells"2 ] 1 4 9 { trails
)
