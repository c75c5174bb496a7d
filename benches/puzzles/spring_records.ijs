NB. Counts the arrangements of damaged springs that fit partly known rows and their run lengths.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
runs =: 0 -.~ [: #;._1 (0 , ])
record =: 3 : 0
  broken =. 1 , 2 | }. y
  ('.#**' {~ broken + 2 * 3 > 5 | y) , ' ' , (',' (I. ' ' = lengths)} lengths =. ": runs broken) , LF
)
report =: ; <@record"1 scramble 50 + i. 200 16
NB. The pattern is a chain of states; only the gaps may repeat.
pattern =: 0 , [: ; (0 ,~ #&1)&.>
arrangements =: 4 : 0
  states =. pattern y
  counts =. (# states) {. 1
  for_symbol. x do.
    allowed =. states { symbol ~: '#.'
    counts =. allowed * (counts * -. states) + |.!.0 counts
  end.
  +/ _2 {. counts
)
solve =: 3 : 0
  'row lengths' =. <;._1 ' ' , y
  lengths =. , ". lengths
  (row arrangements lengths) , (}. ; 5 # < '*' , row) arrangements (5 * # lengths) $ lengths
)
work =: 3 : '+/ solve;._2 report'
