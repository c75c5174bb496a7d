NB. Joins sales to a price list and totals them by store, product and month
n =: 1500000
draw =: n ?.@$ 400 * 20000 * 12 * 9
'store item month quantity' =: |: 400 20000 12 9 #: draw
codes =: 20000 ?. 5000000
prices =: 99 + 5000 | codes
product =: item { codes
work =: 3 : 0
  revenue =. (1 + quantity) * prices {~ codes i. product
  byStore =. store +//. revenue
  best =. 3 {. (~. store) \: byStore
  peak =. (month + 12 * store) >.//. revenue
  mean =. product (+/ % #)/. revenue
  distinct =. # ~. store + 400 * item
  best , (+/ revenue) , (+/ peak) , (<. 0.001 * +/ mean) , distinct
)
