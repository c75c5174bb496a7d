NB. Total winnings of ranked five-card hands, without and with jokers.
lcg=: 2147483647 | 48271&*
seeds=: lcg^:(<80000) 20231
faces=: '23456789TJQKA'
input=: , LF ,.~ (faces {~ (5#13) #: seeds) ,. 4 ": ,. >: 997 | seeds

hand=: 5&{.
bid=: 0 ". 5&}.
counts=: \:~ @ (#/.~)
shape=: 2 {. counts
jokers=: +/ @: =&'J'
wild=: (2 {. jokers) + shape @ -.&'J'
plainKey=: shape , faces&i.
jokerKey=: wild , 'J23456789TQKA'&i.
winnings=: +/ @ (* >:@i.@#) @ /:

work=: {{
  hands=. hand;._2 input
  bids=. bid;._2 input
  one=. bids winnings plainKey"1 hands
  two=. bids winnings jokerKey"1 hands
  one , two , +/ 3 2 -:"1 wild"1 hands
}}
