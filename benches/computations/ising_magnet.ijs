NB. Simulates a 400 by 400 Ising magnet with chessboard Metropolis updates.
scramble =: 1000003 | 122949823 + ] * 1000003 | 28411 * ]
shape =: 400 400
seeds =: 1 + scramble i. shape
initial =: _1 1 {~ 2 | seeds
chessboard =: 2 | +/&i./ shape
acceptance =: <. 2147483647 * 1 <. ^ _0.9 * i: 4
neighbours =: 1&|. + _1&|. + 1&|."1 + _1&|."1
advance =: 2147483647 | 48271 * ]
work =: 3 : 0
  spins =. initial
  random =. advance seeds
  history =. i. 0
  for_step. i. 24 do.
    random =. advance random
    flips =. (chessboard = 2 | step) *. random < acceptance {~ 4 + spins * neighbours spins
    spins =. spins * 1 - 2 * flips
    history =. history , +/ , spins
  end.
  (+/ | history) , ({: history) , +/ , spins * neighbours spins
)
