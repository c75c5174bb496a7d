NB. Quantiles, rank correlation and a distribution distance for two samples
n =: 700000
'first noise' =: 1e_9 * (2 , n) ?.@$ 1000000000
second =: (0.6 * *: first) + 0.4 * noise
centre =: - +/ % #
correlation =: (+/@:* % %:@*&(+/@:*:))&centre
rank =: /:@/:
work =: 3 : 0
  a =. /:~ first
  b =. /:~ second
  quartiles =. b {~ <. n * 0.25 0.5 0.75
  distance =. >./ | (a I. b) - i. n
  bins =. #/.~ (0.05 * i. 20) I. second
  (<. 1000 * quartiles , first (correlation , correlation&rank) second) , distance , >./ bins
)
