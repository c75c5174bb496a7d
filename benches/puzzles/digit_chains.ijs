NB. Happy numbers, multiplicative persistence and reverse-and-add delays.
digits =: 10&#.^:_1
squares =: +/@:*:@digits
settled =: e.&1 89
happy =: (1 = squares^:(-.@settled)^:_)"0

persistence =: (0:`(>:@$:@(*/)@digits)@.(>&9))"0

palindrome =: -: |.
carry =: (}.~ 0 = {.)@((0 , 10&|) + 0 ,~ <.@%&10)^:(9 < >./)^:_
delay =: verb define"0
  d =. digits y
  for_k. >: i. 30 do.
    if. palindrome d =. carry d + |. d do. k return. end.
  end.
  0
)

work =: verb define
  h =. +/ happy >: i. 18000
  p =. #/.~ /:~ persistence 10 + i. 40000
  h , p , (+/ , +/@:=&0) delay >: i. 5000
)
