NB. Queens that do not attack each other, placed a row at a time.
NB. Usage: jlite queens.ijs [SIZE]

load 'usage.ijs'

size =: 'queens [SIZE], a whole number from 1 to 11' e.&(1 + i. 11) arguments 8

NB. A placing lists the column of the queen in each row so far. Of x columns, these are
NB. left for the next row: not below a queen, nor on either of her diagonals.
free =: {{ (i. x) -. y , (y + reach) , y - reach =. |. 1 + i. # y }}

NB. Each placing in the table y, once for each way to add a queen to it.
extend =: {{ ; x <@(] ,"1 0 free)"0 1 y }}

NB. Start from the one placing that has no queens.
placings =: size&extend^:size i. 1 0

'Queens: ' , (": size) , '. Ways to place them: ' , (": # placings) , '.'
picture =: {{ ,"2 (y =/ i. # y) { ' .' ,: ' Q' }}
<@picture"1 (3 <. # placings) {. placings
