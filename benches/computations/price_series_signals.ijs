NB. Moving averages, volatility bands and drawdown of a long price series
n =: 450000
price =: 100 * ^ +/\ 1e_6 * _1000 + n ?.@$ 2001
average =: {{ (x +/\ y) % x }}
work =: 3 : 0
  slow =. 200 average price
  fast =. (- # slow) {. 20 average price
  recent =. (- # slow) {. price
  spread =. %: 0 >. (200 average *: price) - *: slow
  crossings =. +/ 2 ~:/\ fast > slow
  outside =. +/ (| recent - slow) > 2 * spread
  drawdown =. >./ 1 - price % >./\ price
  highs =. +/ (49 }. price) = 50 >./\ price
  (<. 0.01 * crossings , outside) , highs , <. 1000 * drawdown
)
