NB. Grows look-and-say strings, the Van Eck sequence and the Kolakoski sequence.
say =: [: ; (1 , 2 ~:/\ ]) <@(":@# , {.);.1 ]
eck =: 3 : 0
  last =. y $ 0
  term =. total =. 0
  for_turn. 1 + i. y - 1 do.
    before =. term { last
    last =. turn term} last
    term =. (* before) * turn - before
    total =. total + term
  end.
  term , total
)
expand =: # 1 2 $~ #
kolakoski =: {{ y {. expand^:(y > #)^:_ ] 1 2 2 }}
work =: {{ (# say^:36 '1321') , (eck 30000) , +/ kolakoski 50000 }}
