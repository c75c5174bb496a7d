NB. Finding, cutting, joining, replacing and trimming in lists, most often of characters.

NB. The places in y at which x starts.
ss =: I.@E.
NB. What comes before the first x in y.
taketo =: ] {.~ place
NB. What comes after the first x in y.
takeafter =: ] }.~ #@[ + place
NB. y from its first x onwards.
dropto =: ] }.~ place
NB. y as far as the end of its first x.
dropafter =: ] {.~ #@[ + place
place =. E.&, i. 1:

NB. x u cuts n y applies u to a part of y: for 1 what dropafter gives, for _1 taketo, for 2 dropto,
NB. and for _2 takeafter.
cuts =: 2 : 0
  u@:(dropafter`taketo`dropto`takeafter@.(1 _1 2 i. n))
)

NB. Boxes the pieces of y between blanks, or between each x, and leaves out the empty ones.
cut =: ' '&$: : (a: -.~ [: <;._2 ,~)
NB. Boxes the lines of y that are not empty, unless y is boxed already.
cutLF =: {{ if. L. y do. y else. a: -.~ <;._2 y , LF end. }}

NB. Boxes the lines of y, or its words if it is one line, or the pieces between any of x.
cutopen =: 3 : 0
  y cutopen~ (LF e. , y) { ' ' , LF
:
  if. L. y do. y return. end.
  if. 1 < # $ y do. <"_1 y return. end.
  y =. y , {. x
  a: -.~ (y e. x) <;._2 y
)

NB. Boxes the pieces of y between each x, keeping the empty ones.
splitstring =: 4 : 0
  y =. x , y
  (# x) }.&.> (x E. y) <;.1 y
)

NB. As splitstring, but an x that overlaps the one before it does not count.
splitnostring =: 4 : 0
  marks =. ((x E. , y) ; (# x) ; 1) replace ($ , y) $ 0
  kept =. ((x E. , y) ; (# x) ; 0) replace >: i. # , y
  ({&(, y)@<:)&.> (1 , marks) <;._1 ] 0 , kept
)

NB. Boxes the fields of y. x is the separator, and may be boxed with the two marks that quote.
chopstring =: (' ' ; '""')&$: : (4 : 0)
  'separator marks' =. 2 {. boxopen x
  if. 0 = # marks do. (e.&separator <;._2 ]) y , {. separator return. end.
  if. 0 = # y do. 0 $ a: return. end.
  y =. y , {. separator
  'opener closer' =. 2 $ marks
  if. opener = closer do. inside =. ~:/\ y = opener
  else. inside =. 0 < +/\ (y = opener) - y = closer end.
  (opener , closer)&unquoted&.> (inside < y e. separator) <;._2 y
)

unquoted =. 4 : 0
  if. (2 > # y) +. -. x -: ({. , {:) y do. y return. end.
  (}. }: y) rplc (2 # {: x) ; {: x
)

NB. Joins the contents of the boxes y, with x, or nothing, between them.
joinstring =: 3 : 0
  '' joinstring y
:
  if. 0 = # y do. 0 $ 0 return. end.
  (# x) }. ; (< x) ,. y
)

NB. Replaces parts of x. y is old ; new, or several such pairs, of which the first wins.
rplc =: 4 : 0
  (x changes y) replace , x
)
NB. As rplc, but small and capital letters count as the same.
rplci =: 4 : 0
  pairs =. _2 ]\ ,&.> , y
  ((tolower x) changes (tolower&.> {."1 pairs) ,. {:"1 pairs) replace , x
)
NB. As rplc, with the pairs on the left.
stringreplace =: rplc~
NB. As rplci, with the pairs on the left.
stringreplacei =: rplci~
NB. Removes each x from y.
delstring =: {{ y rplc x ; '' }}

replace =. 'native' !: 'replace'
NB. For each pair in y: where the old text starts in x, its length, and the new text.
changes =. 4 : 0
  if. 0 e. $ y do. 0 3 $ a: return. end.
  pairs =. _2 ]\ ,&.> , y
  old =. {."1 pairs
  (E.&(, x)&.> old) ,. (#&.> old) ,. {:"1 pairs
)

NB. Replaces single characters of y. x lists pairs: an old one, then its new one.
charsub =: 4 : 0
  'old new' =. |: _2 ]\ , x
  (new , , y) {~ (old , , y) i. y
)

NB. Deletes the blanks at the start of each row.
dlb =: ('native' !: 'dlb')@] : [:
NB. Deletes the blanks at the end of each row.
dtb =: ('native' !: 'dtb')@] : [:
NB. Deletes the blanks at the start and at the end of each row.
dltb =: ('native' !: 'dltb')@] : [:
NB. Deletes the blanks at both ends, and all but one of each run between.
deb =: (#~ spaced@(' '&~:))`('native' !: 'deb')@.(1 = #@$)
NB. As deb, for the blank columns of a table.
debc =: #"1~ spaced@filled
NB. Deletes the blanks at the end of each line, or before any of the characters x and the end.
dtbs =: CRLF&$: : (4 : 0)
  y =. , y
  NB. For each place, the first that is not a blank from there on.
  next =. <./\. (i. # y) >. (# y) * y = ' '
  y #~ (y = ' ') *: next { (y e. x) , 1
)
NB. Deletes the blanks at both ends of each line, or on both sides of any of the characters x.
dltbs =: CRLF&$: : ([ dtbs&.(a:`|.) dtbs)
NB. Turns tabs into blanks.
detab =: (TAB , ' ')&charsub

NB. Which columns have something other than a blank.
filled =. {{ , +./@(,/^:(2 < #@$)^:_)^:(1 < # $ y) y ~: ' ' }}
NB. Marks each 1, and the last 0 of each run between two.
spaced =. +. 1&(|.!.0) *. +./\

NB. Moves the leading blanks of each row to its end.
ljust =: (|.~ +/@(*./\)@(' '&=))"1
NB. Moves the trailing blanks of each row to its start.
rjust =: (|.~ -@(+/)@(*./\.)@(' '&=))"1

NB. Makes the letters A to Z small.
tolower =: 'native' !: 'tolower'
NB. Makes the letters a to z capital.
toupper =: 'native' !: 'toupper'

NB. Puts y in single quotes, doubling those in it.
quote =: '''' , '''' ,~ ] #~ 1 + ''''&=
NB. Puts y in double quotes, doubling those in it.
dquote =: '"' , '"' ,~ ] #~ 1 + '"'&=
NB. Undoes dquote.
undquote =: '""'&unquoted
