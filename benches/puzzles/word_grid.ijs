NB. Finds the dictionary words traced through adjacent cells of a letter grid, pruning by prefix.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
letters =: 'etaoinshrd'
spell =: {{ letters {~ 10 | 2203 scramble (7 * y) + i. 3 + 4 | y }}
dictionary =: ~. <@spell"0 i. 1500
board =: letters {~ 10 | 7001 scramble i. 25
neighbours =: <@I."1 ] 1 = >./"1 | -"1/~ 5 5 #: i. 25
search =: 3 : 0
  word =. < y { board
  if. -. known word do. 0 $ a: return. end.
  found =. word #~ listed word
  for_cell. (({: y) {:: neighbours) -. y do.
    found =. found , search y , cell
  end.
  found
)
work =: 3 : 0
  known =: e.&(~. ; <@(<\)&> dictionary)
  listed =: e.&dictionary
  found =. ; <@search@,"0 i. 25
  words =. ~. found
  (# found) , (# words) , +/ 0 0 0 1 1 2 3 {~ #&> words
)
