NB. Sieves primes below ten million and studies their gaps and last digits
sieve =: 3 : 0
  flags =. 0 0 , (y - 2) $ 1
  for_p. i. >: <. %: y do.
    if. p { flags do.
      flags =. 0 (p * p + i. >. (y % p) - p)} flags
    end.
  end.
  flags
)
work =: 3 : 0
  flags =. sieve 10000000
  primes =. I. flags
  gaps =. 2 -~/\ primes
  pairs =. #/.~ 2 ]\ 10 | primes
  densest =. >./ 1000 +/\ 1000000 }. flags
  sums =. +/ (*. |.) }. flags
  (# primes) , (>./ gaps) , (+/ gaps = 2) , (>./ pairs) , densest , sums
)
