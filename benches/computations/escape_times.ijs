NB. Escape times of a Julia set on a 400 by 400 grid, in fixed point so that the counts are exact.
scale =: 4096
axis =: 30 * _200 + i. 400
work =: 3 : 0
  real =. , 400 400 $ axis
  imaginary =. 400 # axis
  alive =. i. # real
  times =. (# real) $ 60
  for_step. i. 60 do.
    across =. *: real
    down =. *: imaginary
    inside =. (across + down) <: 4 * *: scale
    times =. step (alive #~ -. inside)} times
    alive =. inside # alive
    imaginary =. 639 + <. scale %~ inside # 2 * real * imaginary
    real =. _3277 + <. scale %~ inside # across - down
  end.
  picture =. 400 400 $ times
  (# alive) , (+/ times) , (# ~. times) , +/ , 2 ~:/\"1 picture
)
