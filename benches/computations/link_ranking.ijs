NB. Ranks the pages of a large link graph by repeated redistribution of weight
pages =: 100000
ends =: (2 , 500000) ?.@$ pages
source =: (i. pages) , {. ends
target =: (1 |. i. pages) , <. pages %~ *: {: ends
work =: 3 : 0
  degree =. #/.~ source
  order =. /: target
  from =. order { source
  starts =. ~: order { target
  weight =. pages $ % pages
  for. i. 18 do.
    weight =. (0.15 % pages) + 0.85 * starts +/;.1 from { weight % degree
  end.
  mutual =. +/ (target + pages * source) e. source + pages * target
  (5 {. \: weight) , mutual , <. 1e6 * >./ weight
)
