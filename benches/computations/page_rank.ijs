NB. Page rank, in whole units, and link distances for 100,000 pages with 400,000 links.
scramble =: 1000003 | 15485863 + ] * 1000003 | 39373 * ]
pages =: 100000
sources =: pages | scramble i. 400000
targets =: <. pages * *: 1000003 %~ scramble 500000 + i. 400000
tally =: [: <: [: #/.~ (i. pages) , ]
spread =: 4 : 0
  shares =. sources { <. (85 * y) % 100 * 1 >. x
  150000 + ((i. pages) , targets) +//. (pages # 0) , shares
)
reach =: 3 : '1 ((sources { y) # targets)} y'
work =: 3 : 0
  ranks =. (tally sources) spread^:5 pages # 1000000
  reached =. +/"1 reach^:a: 20 > i. pages
  (+/ ranks) , (3 {. \: ranks) , (# reached) , +/ reached
)
