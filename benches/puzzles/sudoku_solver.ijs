NB. Solves a batch of sudokus by backtracking on the cell with the fewest candidates.
row=: 9 # i. 9
col=: 81 $ i. 9
box=: (3 * <. row % 3) + <. col % 3
peers=: I. (-. =i.81) *. (=/~ row) +. (=/~ col) +. =/~ box
digits=: >: i. 9
full=: 9 | col + (3 * row) + <. row % 3

puzzle=: 3 : 0
  r=. (65537 | 75 * >:)^:(<81) 1 + 131 * y
  (28 > /: r) * full { digits /: 9 {. |. r
)

solve=: 3 : 0
  NODES=: NODES + 1
  open=. I. y = 0
  if. 0 = # open do. y return. end.
  free=. -. digits e."1 (open { peers) { y
  k=. (i. <./) +/"1 free
  for_d. digits #~ k { free do.
    if. # s=. solve d (k { open)} y do. s return. end.
  end.
  i. 0
)

valid=: 3 : '*./ digits -:"1 /:~"1 (row ]/. y) , (col ]/. y) , box ]/. y'

work=: 3 : 0
  NODES=: 0
  grids=. solve@puzzle"0 i. 350
  (+/ valid"1 grids) , NODES , +/ 10 #. 3 {."1 grids
)
