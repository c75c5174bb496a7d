NB. Parses a comma-separated table of 40,000 flights and finds route delays and peak traffic.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
index =: i. 40000
airports =: (65 + 26 26 26 #: 17576 | 1237 * 1 + i. 40) { a.
origin =: airports {~ 40 | 1511 scramble index
target =: airports {~ 40 | 72503 scramble index
numbers =: (43200 | 3301 scramble index) ,. (40 + 400 | 91007 scramble index) ,. 150 | 5507 scramble index
line =: {{ x , ',' , LF ,~ ',' (I. ' ' = digits)} digits =. ": y }}
table =: ; (origin ,. ',' ,. target) <@line"1 numbers
work =: 3 : 0
  fields =. _5 ]\ (table e. ',' , LF) <;._2 table
  routes =. ,./ > |: 2 {."1 fields
  'start length delay' =. |: 0 ". > 2 }."1 fields
  late =. routes +//. delay > 60
  worst =. routes >.//. delay
  leave =. start + delay
  airborne =. +/\ ((# leave) # _1 1) /: (leave + length) , leave
  (# late) , (>./ late) , (+/ worst) , (>./ airborne) , +/ , a. i. 3 {. (~. routes) \: late
)
