NB. Fewest coins and counts of ways to pay every amount below 200,000, and a knapsack of that size.
coins =: 1 7 23 59 131 401 997 2503
limit =: 200000
weights =: 900 + 9001 | *: 101 * 1 + i. 60
values =: 50 + 997 | *: 37 * 3 + i. 60
NB. Rows as wide as the coin turn each recurrence into a scan.
fewest =: 4 : 0
  table =. (- x) ]\ y
  used =. i. # table
  limit {. , used + <./\ table - used
)
ways =: {{ 1000003 | limit {. , +/\ (- x) ]\ y }}
work =: 3 : 0
  least =. limit * * i. limit
  counts =. limit {. 1
  for_coin. coins do.
    least =. coin fewest least
    counts =. coin ways counts
  end.
  best =. limit $ 0
  for_item. weights ,. values do.
    'weight value' =. item
    best =. best >. (- weight) |.!.0 best + value
  end.
  (+/ least) , (>./ least) , ({: counts) , ({: best) , # ~. best
)
