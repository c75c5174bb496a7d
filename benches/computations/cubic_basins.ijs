NB. Maps the basins of Newton's method for the cube roots of one on a 320 by 320 complex grid.
grid =: (_1.4971 + 0.0094 * i. 320) j.~/ _1.4983 + 0.0094 * i. 320
roots =: r. 2p1 * 3 %~ i. 3
improve =: - _1 0 0 1&p. % 0 0 3&p.
work =: 3 : 0
  settled =. improve^:10 grid
  near =. 0.01 > | roots -/ settled
  basin =. +/ 1 2 3 * near
  border =. (+/ , 2 ~:/\ basin) + +/ , 2 ~:/\"1 basin
  border , +/"1 (i. 4) =/ , basin
)
