NB. Picks the most valuable cargo for a capacity of 300,000 and counts the ways to make each load from pallets.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
capacity =: 300000
weights =: 500 + 7000 | scramble 100 + i. 90
values =: weights + 3000 | scramble 900 + i. 90
pallets =: 7 12 25 40 64 110 250 600
offer =: 4 : 0
  'weight value' =. x
  y >. (weight # 0) , value + (- weight) }. y
)
NB. Rows as wide as a pallet turn the recurrence into a running sum.
combine =: {{ (# y) {. , 1000000007 | +/\ (- x) ]\ y }}
work =: 3 : 0
  best =. (>: capacity) # 0
  for_item. weights ,. values do. best =. item offer best end.
  ways =. > combine&.>/ (<"0 pallets) , < (>: capacity) {. 1
  ({: best) , (# ~. best) , (best I. 100000) , ({: ways) , +/ 0 = ways
)
