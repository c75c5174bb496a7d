NB. The Towers of Hanoi, solved in three ways that must agree.
NB.
NB.   jlite hanoi.ijs [N]
NB.
NB. Each solver takes a number of rings, and gives a table of moves.

load 'puzzle.ijs'

NB. By recursion. Move the smaller rings aside, move the largest, and bring the
NB. smaller ones after it. Both halves are one solution with the pillars renamed,
NB. and renaming is only indexing.
byRecursion =: {{
  if. y = 0 do. i. 0 2 return. end.
  smaller =. byRecursion y - 1
  (smaller { 0 2 1) , 0 2 , smaller { 1 0 2
}}

NB. By counting in binary. The zeros at the end of a move's number say which ring
NB. moves, and the digits before its last 1 say how often that ring has moved already.
byCounting =: {{
  numbers =. 1 + i. fewest y
  ring =. (|."1 #: numbers) i."1 ] 1
  earlier =. <. numbers % 2 ^ 1 + ring
  3 | (ring { strides y) * earlier +/ 0 1
}}

NB. From the table of every position, with a row for each step and a column for
NB. each ring. A move is the difference between one row and the next.
table =: {{ y positions i. 2 ^ y }}
movesIn =: {{
  ring =. ((}: y) = }. y) i."1 ] 0
  (ring {"0 1 }: y) ,. ring {"0 1 }. y
}}
byTable =: movesIn@table

NB. Whether the positions x solve the puzzle by the moves y: they start on the first
NB. pillar and end on the last, one ring moves at a time, and every move is allowed.
NB. Before it the ring must be on top of one pillar, and after it on top of the other.
solves =: {{
  ends =. (0 = {. x) , 2 = {: x
  single =. 1 = +/"1 (}: x) ~: }. x
  same =. ((}: x) top {."1 y) = (}. x) top {:"1 y
  *./ ends , single , same , (}: x) allows y
}}

NB. ---- The report ----

NB. Ten moves to a line, as in a magazine.
listing =: {{ _2 }. ; _10 <@(,&(',' , LF))@notation\ y }}

NB. Any step can be had directly, however many come before it. The x: makes the
NB. arithmetic exact.
summary =: {{
  total =. fewest x: y
  stretch =. notation@movesIn@((x: y)&positions)
  echo 'First: ' , stretch i. 11
  echo 'Last:  ' , stretch total - i. _11
  echo 'Pillars after a third of the moves: ' , '123' {~ (x: y) positions <. total % 3
}}

verify =: {{
  moves =. byRecursion y
  steps =. table y
  assert moves -: byCounting y
  assert moves -: movesIn steps
  assert steps solves moves
  echo 'The three solvers agree, and every move is legal.'
}}

report =: {{
  echo 'Rings: ' , (": y) , '. Moves: ' , (": fewest x: y) , '.'
  if. y > 8 do. summary y else. echo listing byRecursion y end.
  if. y > 20 do. echo 'That is too many to check one by one.' else. verify y end.
}}

report 'hanoi [N], where N is a whole number from 0 to 64' e.&(i. 65) arguments 5
