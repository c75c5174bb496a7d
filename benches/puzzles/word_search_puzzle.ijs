NB. Counts words hidden in eight directions in a letter square, and crossed words
letters =: 'AERST'
puzzle =: letters {~ 220 220 ?.@$ 5
wanted =: <;._1 ' STAR RATES TEASE TREAT ARREST EAST STREET TASTE ERASE REST STARE TREE'

rows =: <"1
columns =: rows@|:
falling =: </.
rising =: falling@|.
bothWays =: , |.&.>
lines =: [: bothWays rows , columns , falling , rising

occurrences =: +/@E.
countIn =: [: +/ occurrences&>

diagonal =: (< 0 1)&|:
either =: -: +. (-: |.)
crossed =: adverb : '(m either diagonal y) *. m either diagonal |. y'
crosses =: dyad : '+/ , 3 3 (x crossed);._3 y'

longestRun =: [: >./ [: #;.1 (1) , 2 ~:/\ ]
palindromes =: [: +/ 5 (-: |.)\ ]

work =: monad define
  all =. lines puzzle
  counts =. wanted countIn"0 _ all
  marks =. crosses&puzzle@> 'SEA' ; 'ART' ; 'SET'
  (+/ counts * >: i. # counts) , marks , (>./ longestRun@> all) , +/ palindromes@> all
)
