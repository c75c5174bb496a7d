NB. Exact partition numbers by the pentagonal recurrence, checked against a coin-change table.
pent=: [: <.@-: ] * _1 + 3&*
offsets=: pent , (,. -) >: i. 80
signs=: 160 $ 1 1 _1 _1

extend=: 3 : 0
  n=. # y
  k=. offsets I. n + 1
  y , +/ (k {. signs) * y {~ n - k {. offsets
)

NB. x is a coin and y the ways to pay each amount without it
addcoin=: #@] {. [: , [: +/\ -@[ ]\ ]
ways=: [: > [: addcoin&.>/ <"0@:>:@i. , <@({.&1x)@>:
digitsum=: +/@:("."0)@":

work=: 3 : 0
  p=. extend^:5000 , 1x
  same=. (ways 400) -: 401 {. p
  same , (# ": {: p) , (+/ digitsum"0 ] _200 {. p) , (1000 | p) i. 0
)
