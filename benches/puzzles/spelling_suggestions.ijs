NB. Nearest dictionary entries for misspelt words, by edit distance
syllables =: ;: 'ba con de fi gra hul in jo ker lo man ne or pi qua ros sta ti un ve'
dictionary =: ~. <@;"1 syllables {~ 320 4 ?.@$ # syllables

swap =: {{ (< x + 0 1) C. y }}
drop =: {{ (x {. y) , (x + 1) }. y }}
garble =: {{ (x | 1000) {{ 'e' , (5 | x) drop (6 | x) swap y }} y }}

distance =: {{
  row =. i. >: # y
  steps =. row
  for_letter. x do.
    best =. (>: letter_index) , (>: }. row) <. (}: row) + letter ~: y
    row =. steps + <./\ best - steps
  end.
  {: row
}}

suggest =: {{
  scores =. y&distance@> dictionary
  (<./ , ] i. <./) scores
}}

work =: {{
  chosen =. 3 * i. 90
  typos =. (1 + chosen) garble&.> chosen { dictionary
  'cost found' =. |: suggest@> typos
  (+/ cost) , (+/ found) , +/ found = chosen
}}
