NB. Depths, team sizes, payrolls and common managers in a tree of 300,000 staff.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
staff =: i. 300000
manager =: <. 100 %~ staff * 20 + 55 | 6007 scramble staff
salary =: 20000 + 70001 | 1409 scramble staff
work =: 3 : 0
  jump =. manager
  depth =. * staff
  while. +./ 0 ~: jump do.
    depth =. depth + jump { depth
    jump =. {~ jump
  end.
  totals =. 1 ,. salary
  for_level. |. }. (depth </. staff) /: ~. depth do.
    members =. > level
    above =. members { manager
    heads =. ~. above
    totals =. ((heads { totals) + above +//. members { totals) heads} totals
  end.
  'left right' =. _2 |:@(]\) _100000 {. staff
  while. -. left -: right do.
    lower =. left <. right
    left =. left >. right
    left =. (lower * left = lower) + (left ~: lower) * left { manager
    right =. lower
  end.
  (>./ depth) , (+/ depth) , (+/ totals) , +/ left
)
