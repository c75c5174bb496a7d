NB. Joins 300,000 deliveries to the latest weather reading and tabulates delay quartiles by depot and rain.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
readingTimes =: +/\ 0 , 20 + 200 | scramble i. 119999
rain =: 0 >. _60 + 100 | scramble 200000 + i. 120000
index =: i. 300000
departures =: ({: readingTimes) | 17 * scramble 350000 + index
depots =: 40 | scramble 660000 + index
delays =: (3 * depots) + 900 | scramble 11 + 3 * index
quartiles =: /:~ {~ [: <. 0.25 0.5 0.75 * #
work =: 3 : 0
  latest =. <: readingTimes I. >: departures
  band =. 0 10 25 I. latest { rain
  observed =. delays + *: 7 * band
  groups =. depots ,. band
  table =. groups quartiles/. observed
  'lower middle upper' =. |: table {~ (~. groups) i. groups
  unusual =. (| observed - middle) > 0.9 * upper - lower
  (# table) , (+/ table) , (+/ unusual) , +/ departures - latest { readingTimes
)
