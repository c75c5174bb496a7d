NB. Integer right triangles counted by perimeter, from the tree of primitive triples
limit =: 1700000

A =: 3 3 $ 1 _2 2  2 _1 2  2 _2 3
B =: | A
C =: B *"1 ] _1 1 1
dot =: +/ . *

children =: (A , B ,: C)&dot
small =: #~ limit >: +/"1
generation =: [: small [: ,/ children"1
grow =: ]`(, $:@generation)@.(0 < #)

perimeter =: +/"1
multiples =: * [: >: [: i. limit <.@% ]
tally =: ~. ,. #/.~
digits =: 10&#.inv
digitSum =: +/@digits"0
area =: <.@-:@(*/)@(2&{.)"1

work =: 3 : 0
  triples =. grow ,: 3 4 5
  'length ways' =. |: tally ; <@multiples"0 perimeter triples
  single =. length #~ ways = 1
  (# triples) , (# single) , (+/ digitSum single) , (>./ ways) , +/ 0 = 84 | area triples
)
