NB. Random samples.

NB. Seeds the random numbers with y.
setrl =: 9!:1

NB. x items of y at random, with none taken twice. With no x, all of them, shuffled.
deal =: (# $: ]) : (4 : 0)
  'deal cannot take more items than there are' assert x <: # y
  (x ? # y) { y
)
NB. x of the index lists of an array of the shape y, at random and one to a row. With no x, all.
dealx =: (*/ $: ]) : {{ (, y) #: x ? */ y }}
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
NB. For mean , count: that many random numbers of events.
poissonrand =: 3 : 0
  chances =. poissondist (, poissonreach) {. y
  discreterand ((i. # chances) ,: chances) ; }. y
)
NB. For table ; count: that many draws from the table, a row of values over a row of probabilities.
discreterand =: 3 : 0
  'choices count' =. y
  bounds =. (}: % {:) +/\ {: choices
  (bounds Idotr rand01 count) { {. choices
)
