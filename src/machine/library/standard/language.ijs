NB. Words for the language itself: definitions, common modifiers, and characters.

NB. The left operand of : that makes a noun.
noun =: 0
NB. The left operand of : that makes an adverb.
adverb =: 1
NB. The left operand of : that makes a conjunction.
conjunction =: 2
NB. The left operand of : that makes a verb.
verb =: 3
NB. The left operand of : that makes a verb of one argument.
monad =: 3
NB. The left operand of : that makes a verb of two arguments.
dyad =: 4
NB. Makes a definition from text, as in: verb def 'y + 1'
def =: :
NB. Makes a definition from the lines that follow, up to a lone ).
define =: : 0

NB. Applies a verb inside each box, and boxes each result.
each =: &.>
NB. Applies a verb inside each box, and leaves the results open.
every =: &>
NB. Applies a verb to the innermost contents of boxes.
leaf =: L:0
NB. Applies a verb to each row.
rows =: "1
NB. Applies a verb to each item.
items =: "_1
NB. The inverse of a verb.
inv =: ^:_1
NB. The inverse of a verb.
inverse =: ^:_1
NB. u on v applies u to the whole result of v.
on =: @:
NB. u bind n is a verb that applies u to n, whatever it is given.
bind =: 2 : 'u@(v"_)'

NB. x u table y is the table x u/ y, with x down the side and y along the top.
table =: 1 : 0
  y u table_z_ y
:
  'x y' =. 1&$^:(0 = #@$)&.> x ,&< y
  NB. The headings are formatted as a last row, so that they line up with the columns.
  rows =. ": (x u/ y) , y
  ((5!:5 < 'u') ; {: rows) ,: (,. x) ; }: rows
)

NB. Runs the sentence y.
do =: ".
NB. Applies the verb whose text is x to y.
apply =: 128!:2
NB. Fails if there is a 0 in y. x, if given, is the message.
assert =: 13!:8@failure : (13!:8 failure)
failure =. 12 #~ 0 e. ,
NB. Skips the lines that follow, up to a lone ). Given x as well, it skips nothing and gives x.
Note =: 3 : '0 0 $ 0 : 0' : [

NB. A table with no rows, which prints as nothing.
EMPTY =: i. 0 0
NB. Gives EMPTY, whatever it is given.
empty =: (i. 0 0)"_
NB. The tab character.
TAB =: 9 { a.
NB. The line feed, which ends a line.
LF =: 10 { a.
NB. Two line feeds.
LF2 =: 10 10 { a.
NB. The form feed.
FF =: 12 { a.
NB. The carriage return.
CR =: 13 { a.
NB. A carriage return and a line feed.
CRLF =: 13 10 { a.
NB. The delete character.
DEL =: 127 { a.
NB. The last of the 256 characters.
EAV =: 255 { a.
NB. The capital letters, then the small ones.
Alpha_j_ =: a. {~ , 65 97 +/ i. 26
NB. The ten digits.
Num_j_ =: '0123456789'
NB. The letters, then the digits.
AlphaNum_j_ =: Alpha , Num
NB. Two rows of characters that draw boxes: lines, and ASCII.
Boxes_j_ =: (a. {~ 16 + i. 11) ,: '+++++++++|-'
NB. Draws boxes with lines for 0, or with ASCII for 1.
boxdraw_j_ =: 9!:7@({&Boxes)
