NB. Escape times of a quadratic map over a grid of complex numbers
axis =: 1.5 * (% {:) i: 480
grid =: j./~ axis
work =: 3 : 0
  z =. , grid
  alive =. i. # z
  times =. (# z) $ 100
  for_k. i. 100 do.
    z =. _0.76j0.12 + *: z
    keep =. 2 >: | z
    times =. k (alive #~ -. keep)} times
    z =. keep # z
    alive =. keep # alive
  end.
  <. 0.01 * (# alive) , (+/ times) , >./ +/ ($ grid) $ times
)
