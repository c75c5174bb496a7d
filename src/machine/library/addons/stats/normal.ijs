NB. The normal distribution. x, if given, is its mean and its standard deviation.

NB. The density at y.
dnorm =: 0 1&$: : {{ (^ _0.5 * *: x tostd y) % ({: x) * %: 2p1 }}
NB. The probability of a value below y.
pnorm =: 0 1&$: : {{ -: erfc - (x tostd y) % %: 2 }}
NB. The value below which the probability is y.
qnorm =: 0 1&$: : {{ x tomusigma quantile y }}
NB. The probability of a value above y.
pnorm_ut =: 0 1&$: : {{ pnorm - x tostd y }}
NB. The value above which the probability is y.
qnorm_ut =: 0 1&$: : {{ x tomusigma - quantile y }}
NB. Random values, in an array of the shape y.
rnorm =: 0 1&$: : {{ x tomusigma (%: _2 * ^. ? y $ 0) * 2 o. 2p1 * ? y $ 0 }}
NB. As dnorm, for mean 0 and deviation 1.
dnorm01 =: dnorm
NB. As pnorm, for mean 0 and deviation 1.
pnorm01 =: pnorm
NB. As qnorm, for mean 0 and deviation 1.
qnorm01 =: qnorm
NB. As rnorm, for mean 0 and deviation 1.
rnorm01 =: rnorm

NB. The standard scores of the values y.
tostd =: 0 1&$: : ((] - {.@[) % {:@[)
NB. The values that have the standard scores y.
tomusigma =: 0 1&$: : ({.@[ + {:@[ * ])

NB. Newton's method on the logarithm of the lower tail, which it climbs without overshooting.
quantile =. 3 : 0"0
  'a probability must be from 0 to 1' assert (0 <: y) *. y <: 1
  if. y e. 0 0.5 1 do. (0 0.5 1 i. y) { __ 0 _ return. end.
  if. y > 0.5 do. - quantile -. y return. end.
  value =. - %: _2 * ^. y
  for. i. 12 do. value =. value - (^. tail % y) * (tail =. pnorm value) % dnorm value end.
)
