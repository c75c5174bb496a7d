NB. Drawdowns, moving-average crossings and trading profit for 360 shares over 5,000 days.
scramble =: 1000003 | 7919 + ] * 1000003 | 48271 * ]
prices =: 20000 + +/\"1 ] _50 + 101 | scramble i. 360 5000
drawdown =: >./\ - ]
underwater =: [: >./ [: #;._1 (1) , 0 = drawdown
NB. Sums are cross-multiplied so that comparing the averages is exact.
position =: (60 * 40 }. 20 +/\ ]) > 20 * 60 +/\ ]
work =: 3 : 0
  worst =. >./"1 drawdown"1 prices
  held =. position"1 prices
  profit =. +/"1 (}:"1 held) * 59 }."1 ] 2 -~/\"1 prices
  trades =. +/ , 2 ~:/\"1 held
  (+/ worst) , (+/ underwater"1 prices) , trades , (+/ profit) , 3 {. \: profit
)
