NB. Counts 70,000 ranked ballots by instant runoff, Borda points and pairwise contests.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
ballots =: \:"1 (0 40 15 70 65 20 55 30) +"1 ] 70000 8 $ 1000 | scramble i. 560000
eliminate =: 3 : 0
  choices =. ((ballots e. y) i."1 ] 1) {"0 1 ballots
  votes =. <: #/.~ y , choices
  y -. y {~ (i. <./) votes
)
work =: 3 : 0
  winner =. eliminate^:7 i. 8
  places =. |: /:"1 ballots
  borda =. +/"1 ] 7 - places
  contests =. +/@:<"1/~ places
  winner , (# ~. ballots) , (>./ borda) , +/"1 contests > |: contests
)
