NB. Counts 60,000 ranked ballots by instant runoff, Borda points and head-to-head contests.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
appeal =: 9000 * 3 1 4 8 5 9 2 6
opinions =: appeal +"1 ] 60000 8 $ 2111 scramble i. 480000
tally =: {{ <: #/.~ x , y }}
work =: 3 : 0
  ballots =. \:"1 opinions
  places =. /:"1 ballots
  points =. +/ 7 - places
  contests =. +/"1 <"1/~ |: places
  standing =. i. 8
  while. 1 < # standing do.
    first =. (i. <./)"1 standing {"1 places
    votes =. (i. # standing) tally first
    standing =. standing -. standing {~ (i. <./) votes
  end.
  standing , (# ~. ballots) , (8 #. \: points) , +/ , contests * i. 8 8
)
