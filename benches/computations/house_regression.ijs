NB. Fits house prices by least squares on 100,000 rows, refits without outliers and ranks the prices.
scramble =: 1000003 | 86028121 + ] * 1000003 | 55187 * ]
features =: 200 | scramble i. 100000 8
noise =: _50 + 101 | scramble 850000 + i. 100000
prices =: noise + (9000 * 0 = 97 | i. 100000) + features +/ . * 31 _12 7 55 3 _20 18 9
mean =: +/ % #
centre =: -"1 mean
standardize =: (%"1 %:@mean@:*:)@centre
round =: <.@(0.5&+)
rank =: /:@/:
work =: 3 : 0
  design =. 1 ,. features
  residuals =. prices - design +/ . * prices %. design
  keep =. 3 > | standardize residuals
  weights =. (keep # prices) %. keep # design
  scores =. standardize features ,. prices
  correlations =. (# scores) %~ (|: scores) +/ . * scores
  disorder =. +/ *: (rank prices) - rank 3 {"1 features
  (+/ keep) , (round }. weights) , (+/ , 0.2 < | correlations) , disorder
)
