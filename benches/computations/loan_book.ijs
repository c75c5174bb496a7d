NB. Monthly balances of 4,000 loans over 20 years, in whole cents, with interest by year and grade.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
count =: 4000
principal =: 5000000 + 40 * 1201 scramble i. count
rate =: 15 + 60 | 3407 scramble i. count
grade =: 25 40 60 I. rate
payment =: (<. principal % 400) + <. 10000 %~ principal * rate
interest =: {{ <. 10000 %~ y * rate }}
month =: {{ 0 >. y + (interest y) - payment }}
work =: 3 : 0
  balances =. month^:(<240) principal
  charges =. interest"1 balances
  yearly =. _12 +/\ charges
  graded =. grade +//. |: yearly
  duration =. +/ balances > 0
  half =. +/ balances >"1 <. -: principal
  (+/ duration) , (+/ half) , (+/ 0 = {: balances) , +/"1 graded
)
