NB. Equal steps between two numbers.

NB. For first , last , count: the numbers from first to last in that many equal steps.
steps =: 3 : 0"1
  'steps needs three numbers: first, last and how many steps' assert 3 = # y
  'first last count' =. y
  first + (last - first) * int01 count
)
NB. The numbers from 0 to 1 in y equal steps, or from 1 down to 0 if y is negative.
int01 =: {{ |.^:(y < 0) (i.@>: % ]) | y }}
