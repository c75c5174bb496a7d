NB. Finds every value reachable from five numbers with exact arithmetic, remembering each subset.
combine =: 4 : 0
  high =. , x >./ y
  low =. , x <./ y
  exact =. 0 = low | high
  ~. 0 -.~ (high + low) , (high - low) , (high * low) , <. (exact # high) % exact # low
)
reach =: 3 : 0
  if. 1 = # y do. y return. end.
  place =. subsets i. < y
  if. place < # subsets do. place {:: answers return. end.
  values =. i. 0
  for_mask. ((# y) # 2) #: }. i. 2 ^ <: # y do.
    values =. values , (mask # y) combine&reach y #~ -. mask
  end.
  values =. ~. values
  subsets =: subsets , < y
  answers =: answers , < values
  values
)
solve =: 3 : 0
  subsets =: answers =: 0 $ a:
  values =. reach /:~ y
  (# values) , (+/ (100 + i. 900) e. values) , {. (>: i. 2000) -. values
)
draws =: (1 + 10 | 13 | (1 + i. 60) */ 1 3 4 9) ,. 25 * 1 + 4 | i. 60
work =: {{ +/ solve"1 draws }}
