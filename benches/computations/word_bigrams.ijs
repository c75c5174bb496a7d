NB. Word and word-pair frequencies of a text of about a million characters.
scramble =: 1000003 | 611953 + ] * 1000003 | 69621 * ]
lower =: 'abcdefghijklmnopqrstuvwxyz'
upper =: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
vocabulary =: (2 + 7 | scramble i. 6000) <@{."0 1 lower {~ 26 | scramble i. 6000 8
NB. Cubing makes a few words common, as in prose.
choices =: <. 6000 * 3 ^~ 1000003 %~ scramble i. 180000
endings =: (' ' ; ' ' ; ' ' ; ' ' ; ', ' ; '. ' ; LF) {~ 7 | scramble 500000 + i. 180000
plain =: ; (choices { vocabulary) ,. endings
capitals =: I. (plain e. lower) *. _2 |.!.1 plain = '.'
text =: (upper {~ lower i. capitals { plain) capitals} plain
folding =: lower (a. i. upper)} a.
work =: 3 : 0
  folded =. folding {~ a. i. text
  words =. a: -.~ (-. folded e. lower) <;._2 folded
  distinct =. ~. words
  numbers =. distinct i. words
  counts =. #/.~ numbers
  pairs =. #/.~ 2 ]\ numbers
  common =. 20 {. distinct \: counts
  (# words) , (# distinct) , (# pairs) , (+/ pairs = 1) , (>./ pairs) , +/ a. i. ; common
)
