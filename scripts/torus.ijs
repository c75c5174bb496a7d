NB. A king's moves on a board whose edges wrap, worked out in two ways.
NB.
NB.   jlite torus.ijs [SIZE]
NB.
NB. Step off one edge of the square board and you come back at the opposite one,
NB. as if it were wrapped around a doughnut: a torus. Its places are numbered
NB. from 0, row by row.

NB. The size that the boxed words y ask for.
sizeFrom =: {{
  if. 0 = # y do. 4 return. end.
  asked =. 0 ". ;:^:_1 y
  if. (< asked) e. <"0 ] 1 + i. 1000 do. asked return. end.
  stderr 'usage: torus [SIZE], where SIZE is a whole number from 1 to 1000' , LF
  exit 2
}}

size =: sizeFrom 2 }. ARGV      NB. ARGV starts with the program and the script.
map =: i. size , size
places =: , map

NB. A direction is a change of row and a change of column. Counting to 9 in
NB. base 3 gives every pair of 0 1 2; take 1 from each, and leave out standing still.
compass =: (<: 3 3 #: i. 9) -. 0 0
'NW N NE W E SW S SE' =: compass

NB. Each move takes a direction x and places y. Its rank, "1 _ , says that it wants
NB. one direction at a time, and so it works on the whole compass too.

NB. By a model. Rotate the map, which wraps by its nature, and every place is
NB. covered by its neighbour. Then see what covers y.
moveByModel =: {{ y { , x |. map }}"1 _

NB. By a formula. A place's row and column are its two digits in base size.
NB. Add the direction, wrap each digit with a residue, and read the number back.
moveByFormula =: {{ size #. size | x +"1 (size , size) #: y }}"1 _

move =: moveByFormula

NB. A classroom numbers the places from 1, and names each direction by a code.
NB. That needs no new algorithm, only a translation on the way in and out:
NB. &.<: subtracts 1 first, and adds it back afterwards.
codes =: _5 _4 _3 _1 1 3 4 5
moveA =: {{ (compass {~ codes i. x)&move&.<: y }}"0

NB. Prints each line of y beside its value.
show =: {{ echo (26 {. y) , ": ". y }};._2

examples =: noun define
E move 5
SE move 11
SW move 12
NW move W move NW move 1
_3 moveA 12
)

echo map
echo ''
empty show^:(size >: 4) examples      NB. A smaller board lacks their places.

assert (compass moveByModel places) -: compass moveByFormula places
echo 'The model and the formula agree on all ' , (": 8 * # places) , ' moves.'
