NB. Solves Pell's equation by continued fractions for every non-square up to 1,500.
root =: <.@%:
period =: 3 : 0
  first =. term =. root y
  'offset divisor' =. 0 1
  terms =. i. 0
  whilst. term ~: +: first do.
    offset =. (divisor * term) - offset
    divisor =. <. (y - *: offset) % divisor
    terms =. terms , term =. <. (first + offset) % divisor
  end.
  terms
)
evenly =: ,~^:(2 | #)
solve =: [: {. 2 x: [: (+ %)/ [: x: root , }:@evenly@period
digits =: '0123456789' i. ":
work =: 3 : 0
  candidates =. (#~ ] ~: *:@root) 2 + i. 1499
  solutions =. solve"0 candidates
  (candidates {~ (i. >./) solutions) , (+/ 2 | #@period"0 candidates) , +/ +/@digits"0 solutions
)
