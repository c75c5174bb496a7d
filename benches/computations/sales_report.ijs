NB. Revenue, distinct customers and best seller for each store in a sales table.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
rows =: 600000
store =: 240 | 11 noise rows
customer =: 50000 | 222 noise rows
product =: <. %: 640000 | 3333 noise rows
quantity =: 1 + 9 | 44444 noise rows
prices =: 99 + 5000 | 5 noise 800
mode =: ~. {~ [: (i. >./) #/.~
work =: 3 : 0
  amount =. quantity * product { prices
  amount =. amount - (quantity >: 6) * <. amount % 10
  revenue =. store +//. amount
  visitors =. store #@~./. customer
  favourite =. store mode/. product
  leaders =. 10 {. (~. customer) \: customer +//. amount
  (>./ revenue) , (+/ visitors) , (+/ favourite) , +/ amount #~ customer e. leaders
)
