NB. Averages and spreads of one variable. Each item of a sample is one observation.

NB. The smallest.
min =: <./
NB. The largest.
max =: >./
NB. The average. x, if given, has a weight for each item.
mean =: (+/ % #) : wmean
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

NB. How far each item is from the mean. x, if given, has the weights.
dev =: (-"_1 _ mean) : wdev
NB. The sum of the squares of the deviations. x, if given, has the weights.
ssdev =: +/@:*:@dev : wssdev
NB. The variance of a sample, which divides by one less than the count. x, if given, has the weights.
var =: (ssdev % <:@#) : wvar
NB. The standard deviation of a sample. x, if given, has the weights.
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
  labels ,"1 '  ' ,"1 ": ,. (# , min , max , median , mean , stddev , skewness , kurtosis) , y
)

NB. The average of y, with the weights x.
wmean =: +/@:* % +/@itemweights
NB. How far each item of y is from the mean with the weights x.
wdev =: ] -"_1 _ wmean
NB. The sum of the squares of those deviations, each times its weight.
wssdev =: +/@([ * *:@wdev)
NB. The variance of a sample with the weights x. An item whose weight is 0 is not counted.
wvar =: wssdev * (%@(+/) * (% <:)@(+/)@:(0&~:))@itemweights
NB. The standard deviation of a sample with the weights x.
wstddev =: %:@wvar
NB. One weight serves every item.
itemweights =. [ + 0 #~ #@]
