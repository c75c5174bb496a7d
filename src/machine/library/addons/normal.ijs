NB. The normal distribution. x, if given, is its mean and its standard deviation.

NB. The error function.
erf =: {{ if. 2 > | y do. series y else. (* y) * -. fraction | y end. }}"0
NB. One minus the error function, with all its digits even where that is tiny.
erfc =: {{ if. 2 > y do. -. erf y else. fraction y end. }}"0

NB. Near zero, a series whose terms all have one sign.
series =. {{ (2 * y * ^ - *: y) * (%: % 1p1) * +/ */\ 1 , (2 * *: y) % 3 + +: i. 60 }}
NB. Far from zero, a continued fraction for erfc.
fraction =. 3 : 0
  if. y > 30 do. 0 return. end.
  (^ - *: y) % (%: 1p1) * (y + %)/ (-: >: i. 200) , y
)

NB. The density at y.
dnorm =: 0 1&$: : {{ (^ _0.5 * *: x standardised y) % ({: x) * %: 2p1 }}
NB. The probability of a value below y.
pnorm =: 0 1&$: : {{ -: erfc - (x standardised y) % %: 2 }}
NB. The value below which the probability is y.
qnorm =: 0 1&$: : {{ ({. x) + ({: x) * quantile y }}
NB. Random values, in an array of the shape y.
rnorm =: 0 1&$: : {{ ({. x) + ({: x) * (%: _2 * ^. ? y $ 0) * 2 o. 2p1 * ? y $ 0 }}
NB. As dnorm, for mean 0 and deviation 1.
dnorm01 =: dnorm
NB. As pnorm, for mean 0 and deviation 1.
pnorm01 =: pnorm
NB. As qnorm, for mean 0 and deviation 1.
qnorm01 =: qnorm
NB. As rnorm, for mean 0 and deviation 1.
rnorm01 =: rnorm

standardised =. (] - {.@[) % {:@[

NB. Newton's method on the logarithm of the lower tail, which it climbs without overshooting.
quantile =. 3 : 0"0
  'a probability must be from 0 to 1' assert (0 <: y) *. y <: 1
  if. y e. 0 0.5 1 do. (0 0.5 1 i. y) { __ 0 _ return. end.
  if. y > 0.5 do. - quantile -. y return. end.
  value =. - %: _2 * ^. y
  for. i. 12 do. value =. value - (^. tail % y) * (tail =. pnorm value) % dnorm value end.
)
