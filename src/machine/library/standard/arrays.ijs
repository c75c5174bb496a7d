NB. Everyday verbs on arrays of any type.

NB. Sorts y, or x by y.
sort =: /:~ : /:
NB. The first x items of y.
take =: {.
NB. All but the first x items of y.
drop =: }.
NB. The first x items of y and the rest, each in a box.
split =: {. ,&< }.
NB. The contents of the boxes of y at the places x.
pick =: >@{
NB. What lies at the end of the path x into the boxes y.
fetch =: {::
NB. Spreads the items of y to where x has a 1, with fill between.
expand =: #^:_1
NB. The places where y has a 1.
bx =: I.
NB. The sign of a number: _1, 0 or 1.
sign =: *
NB. Gives y. Programs for J use it to get a copy that they can amend in place.
memu =: ]
NB. Boxes y, unless it holds boxes already.
boxopen =: <^:(L. = 0:)
NB. Boxes y, unless it holds boxes already or has no items.
boxxopen =: <^:(L. < *@#)

NB. The bits that are in both x and y.
AND =: $:/ : (17 b.)
NB. The bits that are in x or y.
OR =: $:/ : (23 b.)
NB. The bits that are in just one of x and y.
XOR =: $:/ : (22 b.)

NB. The type of the atoms of y, in words.
datatype =: 3 : 0
  dense =. ;: 'boolean literal integer floating complex boxed'
  words =. dense , (;: 'extended rational symbol unicode unicode4') , 'sparse '&,&.> dense
  codes =. 1 2 4 8 16 32 64 128 65536 131072 262144 , 1024 * 1 2 4 8 16 32
  words {::~ codes i. 3!:0 y
)
