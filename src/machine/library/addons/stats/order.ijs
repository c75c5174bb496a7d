NB. What follows from the order of a sample: frequencies, quantiles and ranks.

NB. A table of each different value and how often it occurs, the commonest first.
freqcount =: {{ (\: {:"1) (~. ,. #/.~) y }}
NB. For each y, how many of x are at or below it.
Idotr =: {{ (# , x) - (/:~ - , x) I. - y }}
NB. How many of y are in each interval that the ascending numbers x mark off, from below the first
NB. to above the last. A value on a boundary goes in the interval above.
histogram =: #@[ intervalcounts Idotr
NB. The same as histogram.
histogramL =: histogram
NB. As histogram, but a value on a boundary goes in the interval below.
histogramR =: #@[ intervalcounts ,@[ I. ]
intervalcounts =. {{ <: #/.~ (i. >: x) , , y }}
NB. x u binnedData y applies u to the values in each interval of histogram, even an empty one.
binnedData =: {{ u@> ((x Idotr y) =/~ i. >: # x) <@#"1 _ y }}

NB. The values that lie the fractions x of the way through the sorted y, or else the quartiles.
quantiles =: 0.25 0.5 0.75&$: : {{ (, x * <: # , y) sortedvalues y }}
NB. The quantiles that divide y into x equal parts, or into four.
nquantiles =: 4&$: : {{ (x %~ (}. i. x) * <: # , y) sortedvalues y }}
NB. The upper quartile less the lower.
iqr =: -/@(0.75 0.25&quantiles)
NB. For each value, the part that nquantiles puts it in, counted from 1.
ntiles =: 4&$: : (1 + nquantiles Idotr ])
NB. The group of each value, when y is put in x groups of equal size with the smallest in group 0.
cile =: {{ ($ y) $ <. x * (/: /: , y) % # , y }}

NB. The sorted y at the indices x, which may fall between neighbours.
sortedvalues =. 4 : 0
  'a quantile needs at least one value' assert 0 < # y =. /:~ , y
  'a quantile must be from 0 to 1' assert (0 <: x) *. x <: <: # y
  low =. (<. x) { y
  low + (x - <. x) * ((>. x) { y) - low
)

NB. The place of each item from 0, in the order of u, which is /: or \:. Ties are placed as they come.
rankOrdinal =: {{ /: u y }}
NB. As rankOrdinal, but ties share the first of their places.
rankCompete =: {{ ((u y) { y) i. y }}
NB. As rankOrdinal, but ties share one place, and no gap follows it.
rankDense =: {{ (~. (u y) { y) i. y }}
NB. As rankOrdinal, but ties share the mean of their places.
rankFractional =: {{ -: ((u y) { y) (i. + i:) y }}
