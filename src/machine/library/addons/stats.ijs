NB. Statistics, arrangements and random samples. Each item of a sample is one observation.

NB. The smallest.
min =: <./
NB. The largest.
max =: >./
NB. The average.
mean =: +/ % #
NB. The geometric mean.
geomean =: mean&.:^.
NB. The harmonic mean.
harmean =: mean&.:%
NB. The index of the middle of y, which ends in a half if there are two middle items.
midpt =: -:@<:@#
NB. The middle value, or the average of the middle two.
median =: middlevalue"1@(0&|:)@(,^:(0 = #@$))
middlevalue =. 3 : 0
  'a median needs at least one value' assert 0 < # y
  mean (~. (<. , >.) midpt y) { /:~ y
)

NB. How far each item is from the mean.
dev =: -"_1 _ mean
NB. The sum of the squares of the deviations.
ssdev =: +/@:*:@dev
NB. The variance of a sample, which divides by one less than the count.
var =: ssdev % <:@#
NB. The standard deviation of a sample.
stddev =: %:@var
NB. The variance of a whole population, which divides by the count.
varp =: ssdev % #
NB. The standard deviation of a whole population.
stddevp =: %:@varp
NB. How lopsided the values are: 0 if they are symmetric.
skewness =: {{ (mean 3 ^~ dev y) % 3 ^~ stddevp y }}
NB. How heavy the tails are: 3 for a normal distribution.
kurtosis =: {{ (mean 4 ^~ dev y) % *: varp y }}
NB. A table that describes the list y.
dstat =: 3 : 0
  labels =. ];._1 '/sample size:/minimum:/maximum:/median:/mean:/std devn:/skewness:/kurtosis:'
  labels ,. ' ' ,. ": ,. (# , min , max , median , mean , stddev , skewness , kurtosis) , y
)

NB. A table of each different value and how often it occurs, the commonest first.
freqcount =: {{ (\: {:"1) (~. ,. #/.~) y }}
NB. How many of y are in each interval that the ascending numbers x mark off: up to and including
NB. the first, from there up to and including the second, and so on, and then above the last.
histogram =: {{ <: #/.~ (i. >: # x) , (, x) I. , y }}
NB. The group of each value, when y is put in x groups of equal size with the smallest in group 0.
cile =: {{ ($ y) $ <. x * (/: /: , y) % # , y }}

NB. The sum of the products of the deviations of x and of y.
spdev =: +/@(*&dev)
NB. The covariance of two samples.
cov =: spdev % <:@#@]
NB. The covariance of two whole populations.
covp =: spdev % #@]
NB. The correlation of x and y, from _1 to 1.
corr =: cov % *&stddev
NB. The coefficients of the polynomial of degree x that best fits y, a row of inputs over a row of
NB. outputs.
lsfit =: {{ ({: y) %. ({. y) ^/ i. >: x }}

NB. Every choice of x of the numbers i. y, one to a row, in order.
comb =: 4 : 0"0
  'comb needs whole numbers that are not negative' assert (= |@<.) x , y
  if. x > y do. i. 0 , x return. end.
  choices =. i. 1 0
  NB. Columns are added on the left. A first number goes with the last rows so far: those above it.
  for_width. i. x do.
    firsts =. (x - >: width) + i. >: y - x
    counts =. width ! y - >: firsts
    choices =. ; firsts ,.&.> (- counts) {.&.> < choices
  end.
  choices
)
NB. As comb, but a number may be chosen more than once.
combrep =: {{ (x comb 0 >. x + y - 1) -"1 i. x }}"0
NB. Every order of the numbers i. y, one to a row.
perm =: {{ (i. ! y) A. i. y }}"0
NB. Every list of x of the numbers i. y, with repeats, one to a row. With no x, lists of y.
permrep =: $:~ : ({{ (x # y) #: i. y ^ x }}"0)

NB. x items of y at random, with none taken twice. With no x, all of them, shuffled.
deal =: (# $: ]) : (4 : 0)
  'deal cannot take more items than there are' assert x <: # y
  (x ? # y) { y
)
NB. x items of y at random, each of which may come up again. With no x, as many as there are.
toss =: (# $: ]) : {{ (? x $ # y) { y }}
NB. Random numbers between 0 and 1, in an array of the shape y.
rand01 =: {{ ? y $ 0 }}
NB. Random numbers between _1 and 1, in an array of the shape y.
rand11 =: <:@+:@rand01
NB. Normal random numbers with mean 0 and deviation 1, in an array of the shape y.
normalrand =: {{ (%: +: exponentialrand y) * 2 o. 2p1 * rand01 y }}
NB. Exponential random numbers with mean 1, in an array of the shape y.
exponentialrand =: -@^.@rand01
NB. For probability , count: that many trials, each 1 with that probability and otherwise 0.
binomialrand =: {{ ({. y) > rand01 }. y }}
NB. For probability , count: the probabilities of 0, 1, 2 and so on successes in that many trials.
binomialdist =: 3 : 0
  'chance trials' =. y
  'a probability must be from 0 to 1' assert (0 <: chance) *. chance <: 1
  wins =. i. >: trials
  NB. Logarithms, because the number of ways overflows long before the probability does.
  ways =. +/\ 0 , ^. (|. % ]) }. wins
  ^ ways + (wins * ^. chance) + (|. wins) * ^. -. chance
)
