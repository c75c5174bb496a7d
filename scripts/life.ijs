NB. Conway's Life on a torus, by moving the whole board at once.
NB. Usage: jlite life.ijs [GENERATIONS]

load 'usage.ijs'

NB. The nine steps to a cell's own place and to its neighbours'.
shifts =: <: 3 3 #: i. 9

NB. How many live cells each 3 by 3 block holds: the sum of nine rotated boards.
around =: {{ +/ shifts |. y }}

NB. A cell lives on if its block holds three, or four with itself among them.
life =: {{ (3 = count) +. y *. 4 = count =. around y }}

glider =: 3 3 $ 0 1 0  0 0 1  1 1 1
board =: 6 8 {. glider
picture =: {&'.#'

NB. Boards side by side, each under the number of its generation.
strip =: {{ (<"0 y) ,: <@picture"2 life^:y board }}

generations =: 'life [GENERATIONS], a whole number from 0 to 10000' e.&(i. 10001) arguments 4
strip ~. <. generations * 4 %~ i. 5

NB. Every four generations the glider is one step down and one to the right.
assert (life^:4 board) -: _1 _1 |. board

NB. So it comes home once it has gone a whole number of times round each way.
period =: 4 * *./ $ board
assert board -: life^:period board
'The glider is home after ' , (": period) , ' generations.'
