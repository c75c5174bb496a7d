NB. Totient sums, totients that permute their argument, and totient chain lengths.
limit =: 150000

sieve =: 3 : 0
  phi =. i. y
  for_p. 2 }. i. y do.
    if. p = p { phi do.
      at =. p * >: i. <. (y - 1) % p
      phi =. ((p - 1) * <. p %~ at { phi) at} phi
    end.
  end.
  phi
)

anagram =: -:&(/:~@":)"0

work =: 3 : 0
  phi =. sieve limit
  agree =. (5 p: n) -: phi {~ n =. >: i. 20000
  same =. I. phi anagram i. limit
  chains =. +/ 1 < {&phi^:(<20) i. limit
  (+/ phi) , agree , (# same) , (+/ same) , (>./ , +/) chains
)
