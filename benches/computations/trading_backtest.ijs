NB. Backtests a moving average crossover with a breakout filter on tick prices.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
prices =: 100000 + +/\ _20 + 41 | 71 noise 800000
average =: {{ (- # y) {.!.({. y) (x +/\ y) % x }}
backtest =: 4 : 0
  'fast slow' =. x
  trend =. * (fast average y) - slow average y
  breakout =. y >: (- # y) {. fast >./\ y
  NB. A position is held until the next breakout.
  position =. trend {~ >./\ breakout * i. # y
  equity =. +/\ (}: position) * 2 -~/\ y
  ({: equity) , (>./ (>./\ - ]) equity) , +/ 2 ~:/\ position
)
work =: 3 : ', (8 64 ,: 32 256) backtest"1 prices'
