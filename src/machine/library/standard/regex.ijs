NB. Regular expressions, in the syntax of PCRE. A match is a table of starts and lengths, with a
NB. row for the whole and one for each group. A pattern may be boxed with the rows that are wanted.

NB. The first match of the pattern x in y.
rxmatch =: 4 : 0
  if. 0 = L. x do. x firstmatch y return. end.
  found =. (0 {:: x) firstmatch y
  if. 1 < # x do. (1 {:: x) { found , (>: >./ | , 1 {:: x) # ,: _1 0 else. found end.
)

NB. Every match of the pattern x in y.
rxmatches =: 4 : 0
  if. 0 = L. x do. x allmatches y return. end.
  found =. (0 {:: x) allmatches y
  if. (1 < # x) *. * # found do. (1 {:: x) {"_ 2 found else. found end.
)

firstmatch =. 'native' !: 'first match'
allmatches =. 'native' !: 'all matches'
NB. The first row of each match.
wholes =. {."2^:(3 = #@$)
NB. The first row of the first match.
whole =. 2 {. ,@rxmatch

NB. Whether the pattern x matches somewhere in y.
rxin =: 0 <: {.@whole
NB. Whether the first match of the pattern x is all of y.
rxeq =: whole -: 0 , #@]
NB. Where the first match of the pattern x starts, or the length of y.
rxindex =: {{ if. 0 > start =. {. x whole y do. # y else. start end. }}
NB. Marks where each match of the pattern x starts.
rxE =: i.@#@] e. {."1@wholes@rxmatches
NB. The text of the first match of the pattern x.
rxfirst =: >@(whole rxfrom ])
NB. The boxed text of each match of the pattern x.
rxall =: wholes@rxmatches rxfrom ]

NB. The boxed text of y at each start and length in x.
rxfrom =: 4 : 0
  if. 0 e. $ x do. (}: $ x) $ a: else. (,."1 ] 0 >. x) <;.0 utf8^:(2 ~: 3!:0) , y end.
)

NB. Cuts y into boxes at the matches x: unmatched and matched text by turns.
rxcut =: 4 : 0
  ends =. 0 , (, +/\"1 (#~ 0 <: {."1) _2 ]\ , wholes x) , # y
  pieces =. (2 (-~/\)\ ends) rxfrom y
  pieces }.~ - (1 < # pieces) *. 0 = # > {: pieces
)

NB. x matches rxmerge y puts the boxed texts x in the place of the matches.
rxmerge =: 1 : 0
:
  pieces =. m rxcut y
  places =. >: +: i. <. -: # pieces
  if. # places do. ; ((# places) $ boxopen x) places} pieces else. y end.
)

NB. Replaces each match in y, where x is pattern ; replacement.
rxrplc =: {{ ({: x) ((0 {:: x) rxmatches y) rxmerge y }}

NB. x u rxapply y applies u to the text of each match of the pattern x.
rxapply =: 1 : 0
:
  found =. wholes x rxmatches y
  if. # found do. (u&.> found rxfrom y) found rxmerge y else. y end.
)

NB. Checks the pattern y, and gives a handle that can stand for it.
rxcomp =: 'native' !: 'rxcomp'
NB. Forgets the handles y.
rxfree =: 'native' !: 'rxfree'
NB. The handles that are in use.
rxhandles =: 'native' !: 'rxhandles'
NB. The number of rows in a match of the handle y, and its pattern.
rxinfo =: 'native' !: 'rxinfo'
NB. What was wrong with the last faulty pattern.
rxerror =: 'native' !: 'rxerror'
NB. Reads text as UTF-8 for 1 or as bytes for 0, and gives the old setting.
rxutf8 =: 'native' !: 'rxutf8'
