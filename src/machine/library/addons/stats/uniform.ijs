NB. The uniform distribution. x, if given, is its two ends, which are otherwise 0 and 1.

NB. The density at y.
dunif =: 0 1&$: : {{ ((y >: {. x) *. y <: {: x) % -~/ x }}
NB. The probability of a value below y.
punif =: 0 1&$: : {{ 0 >. 1 <. (y - {. x) % -~/ x }}
NB. The value below which the probability is y.
qunif =: 0 1&$: : (4 : 0)
  'a probability must be from 0 to 1' assert (0 <: y) *. y <: 1
  ({. x) + y * -~/ x
)
NB. Random values, in an array of the shape y.
runif =: 0 1&$: : {{ x qunif ? y $ 0 }}
