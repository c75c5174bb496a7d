NB. Word, word pair and letter trigram frequencies of a long text.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
syllables =: ;: 'an be co di el fo gu ha is jo ka le mi no or pu qui re st tu'
vocabulary =: ([: < [: ; syllables {~ 20 #.inv ])"0 >: i. 6000
ranks =: <. 6000 * *: 1000003 %~ 17 noise 100000
text =: ; (ranks { vocabulary) ,&.> (7 | 29 noise # ranks) { ' ' ; ' ' ; ' ' ; ', ' ; ' ' ; '. ' ; ' '
letters =: a. {~ 97 + i. 26
work =: 3 : 0
  plain =. text -. ',.'
  words =. <;._2 plain
  distinct =. ~. words
  codes =. distinct i. words
  counts =. #/.~ codes
  pairs =. #/.~ (}. codes) + (# distinct) * }: codes
  trigrams =. #/.~ 3 (27&#.)\ letters i. plain
  common =. 20 {. distinct \: counts
  (# distinct) , (+/ a. i. ; common) , (# pairs) , (>./ trigrams) , +/ 'rest' E. text
)
