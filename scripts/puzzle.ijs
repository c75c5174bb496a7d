NB. The model of the puzzle that hanoi, towers and brahma load.
NB.
NB. Rings of different sizes stand on three pillars. They move one at a time,
NB. and never onto a smaller ring. The task is to take them all from the first
NB. pillar to the last.
NB.
NB. Pillars are 0 1 2, and rings are numbered from 0, the smallest.
NB. A position is a list: the pillar of each ring. That is enough, since the rings
NB. on a pillar can be in only one order.
NB. A move is a pair: the pillar it is from, and the pillar it is to.

load 'usage.ijs'

NB. ---- The rules ----

NB. The ring on top of pillar y in position x is the first, and so the smallest,
NB. that is there. For an empty pillar i. gives the number of rings, which acts as
NB. a ring larger than all.
top =: i."1 0

NB. Whether move y may be made in position x. It also takes a table of each.
allows =: {{ (x top {."1 y) < x top {:"1 y }}

NB. The position that move y makes of position x.
after =: {{ ({: y) (x top {. y)} x }}

NB. Moves as people write them, with the pillars numbered from 1.
notation =: {{ _2 }. , 0 2 1 3 4 {"1 (y { '123') ,"1 '-, ' }}

NB. ---- The shortest solution ----

NB. How many moves y rings need.
fewest =: {{ <: 2 ^ y }}

NB. Each of y rings circles the pillars one way. The largest goes by strides of 2,
NB. the next by strides of 1, and so on by turns.
strides =: {{ 1 + 2 | y - i. y }}

NB. The positions of x rings after y moves. Ring r first moves at step 2^r, and
NB. then after every 2*2^r more, so a division tells how often it has moved.
positions =: {{
  first =. 2 ^ i. x
  times =. <. (y +/ first) %"1 +: first
  3 | times *"1 strides x
}}

NB. The best move from any position y but the last. The largest ring must reach
NB. pillar 2. If a ring is where it must be, the next smaller must join it; if not,
NB. that one must clear off to the third pillar. 3 | - a + b gives both answers.
NB. The smallest ring that is out of place is then free to move.
best =: {{
  targets =. }. (3 | -@+)/\. y , 2
  (y ,. targets) {~ (y = targets) i. 0
}}

NB. ---- Pictures ----

NB. How many rings lie under each: those that share its pillar and are larger.
heights =: {{ +/"1 (=/~ y) *. </~ i. # y }}

NB. The columns in which the pillars stand, in a picture of y rings.
centres =: {{ y + (1 + 2 * y) * i. 3 }}

NB. A height and a column for each ring of position y.
spots =: {{ (heights y) ,. y { centres # y }}

NB. A picture, x levels high above its base, of rings at the spots y.
draw =: {{
  'height centre' =. |: y
  levels =. i. - x
  columns =. i. 3 + 6 * # y
  reach =. | centre -/ columns
  bars =. (0 < reach) *. reach <: 1 + i. # y            NB. rings by columns
  rings =. (levels =/ , height) +./ . *. bars           NB. levels by columns
  poles =. (levels <: # y) *./ columns e. centres # y
  ((poles >. 2 * rings) { ' |=') , '-'
}}
