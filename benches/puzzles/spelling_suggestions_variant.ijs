NB. Suggests the nearest word for each misspelling by edit distance and groups anagrams.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
alphabet =: 'etaoinshrdlu'
words =: ~. (4 + 5 | 3 noise 1500) <@{."0 1 alphabet {~ 1500 8 $ 12 | 41 noise 12000
mistakes =: ('e' , 1 A. }.)&.> 12 {. 40 }. words
NB. Insertions propagate along a row, which a running minimum handles at once.
nextRow =: {{ <./\&.(-&(i. # y)) (>: y) <. (>: {. y) , (}: y) + m ~: x }}
distance =: 4 : 0
  row =. i. >: # y
  for_letter. x do. row =. letter (y nextRow) row end.
  {: row
)
work =: 3 : 0
  table =. mistakes distance&>/ 600 {. words
  groups =. (/:~&.> </. ]) words
  (+/ (i. <./)"1 table) , (+/ , table) , (# groups) , >./ #&> groups
)
