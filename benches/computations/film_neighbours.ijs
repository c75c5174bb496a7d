NB. Recommends films to 500 viewers from the ratings of their ten most similar neighbours.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
draws =: 500 400 $ 4019 scramble i. 200000
ratings =: (1 + 5 | draws) * 2 > 7 | draws
work =: 3 : 0
  seen =. ratings > 0
  centred =. seen * ratings - 3
  likeness =. centred +/ . * |: centred
  likeness =. likeness - 100000 * = i. # likeness
  neighbours =. 10 {."1 \:"1 likeness
  scores =. +/"2 neighbours { centred
  choices =. 5 {."1 \:"1 scores - 1000 * seen
  (+/ , neighbours) , (+/ , choices {"1 scores) , (# ~. , choices) , >./ #/.~ , choices
)
