NB. Amicable numbers, abundant numbers and the longest sociable chain below a limit.
LIMIT=: 130000

aliquots=: monad define
  s=. y $ 0
  for_d. >: i. <. -: y do.
    m=. d * 2 + i. <: <. (y-1) % d
    s=. (d + m { s) m} s
  end.
)

cycle=: dyad define
  chain=. , y
  n=. y { x
  while. (n > y) *. (n < #x) *. -. n e. chain do.
    chain=. chain , n
    n=. n { x
  end.
  (n = y) * # chain
)

work=: monad define
  s=. aliquots LIMIT
  lens=. s&cycle"0 }. i. LIMIT
  best=. >./ lens
  (+/ s > i. LIMIT) , (+/ 2 = lens) , best , >: lens i. best
)
