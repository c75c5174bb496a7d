NB. Probabilities in the binomial, Poisson, normal and chi-squared distributions.

NB. For probability , count: the probabilities of 0, 1, 2 and so on successes in that many trials.
binomialdist =: 3 : 0
  'chance trials' =. y
  'a probability must be from 0 to 1' assert (0 <: chance) *. chance <: 1
  wins =. i. >: trials
  if. (3!:0 y) e. 64 128 do. (wins ! trials) * (chance ^ wins) * (-. chance) ^ |. wins return. end.
  NB. Logarithms, because the number of ways overflows long before the probability does.
  ways =. +/\ 0 , ^. (|. % ]) }. wins
  ^ ways + (wins * ^. chance) + (|. wins) * ^. -. chance
)
NB. For probability , count , low , high: the probability of from low to high successes. With no
NB. high, of low or more.
binomialprob =: {{ (2 }. y) chancebetween binomialdist 2 {. y }}

NB. For mean , count: the probabilities of 0, 1, 2 and so on up to that many events.
poissondist =: 3 : 0
  'rate count' =. y
  'a mean number of events must not be negative' assert 0 <: rate
  events =. i. >: count
  ^ (events * ^. rate) - rate + +/\ ^. 1 >. events
)
NB. For mean , low , high: the probability of from low to high events. With no high, of low or more.
poissonprob =: 3 : 0
  'rate low high' =. 3 {. y , _
  (low , high) chancebetween poissondist rate , <. 0 >. high <. poissonreach rate
)
NB. For a mean, a number of events above which every probability is too small for a float.
poissonreach =. {{ >. y + 500 + 40 * %: | y }}

NB. The sum of those of the probabilities y whose indices are from low to high, or from low on.
chancebetween =. 4 : 0
  'low high' =. 2 {. x , # y
  +/ y #~ (low&<: *. <:&high) i. # y
)

NB. The probability that a standard normal value is less than y.
normalcdf =: {{ -: erfc - y % %: 2 }}
NB. For mean , deviation , low , high: the probability of a normal value from low to high. With no
NB. high, of low or more.
normalprob =: 3 : 0
  'centre spread' =. 2 {. y
  scores =. spread %~ centre -~ 2 {. _ ,~ 2 }. y
  NB. Only the lower tail keeps its digits, so a range above the mean is mirrored.
  0 >. -~/ normalcdf -@|.^:(0 < {.) scores
)

NB. The probability that a chi-squared value with x degrees of freedom is less than y.
chisqcdf =: 4 : 0"0
  'the degrees of freedom must be above 0' assert 0 < x
  'shape half' =. -: x , y
  if. half <: 0 do. 0 return. end.
  if. half > poissonreach shape do. 1 return. end.
  NB. The series of the incomplete gamma function, with its terms as logarithms.
  first =. (shape * ^. half) - half + logfactorial shape
  1 <. +/ ^ +/\ first , ^. half % shape + >: i. poissonreach half
)
logfactorial =. {{ (^. ! 1 | y) + +/ ^. y - i. <. y }}
