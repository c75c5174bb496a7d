NB. Cells a guard visits in a lab, and how many new obstacles on her early route trap her in a loop.
N=: 48
lab=: (N,N) $ '.#' {~ 6 > 100 | (1000003 | 7919 * 17 + *:)^:2 i. N*N
DIRS=: 4 2 $ _1 0 0 1 1 0 0 _1

walk=: 4 : 0
  pos=. x
  dir=. 0
  seen=. (N,N,4) $ 0
  route=. ,: pos
  while. -. (< pos,dir) { seen do.
    seen=. 1 (< pos,dir)} seen
    next=. pos + dir { DIRS
    if. +./ (next < 0) , next >: N do. 0 ; ~. route return. end.
    if. '#' = (<next) { y do.
      dir=. 4 | dir + 1
    else.
      route=. route , pos=. next
    end.
  end.
  1 ; ~. route
)

work=: 3 : 0
  cells=. traps=. 0
  for_start. > , { 2 # < 6 + 5 * i. 8 do.
    map=. '.' (<start)} lab
    route=. 1 {:: start walk map
    cells=. cells + # route
    for_spot. }. (60 <. # route) {. route do.
      traps=. traps + 0 {:: start walk '#' (<spot)} map
    end.
  end.
  cells , traps
)
