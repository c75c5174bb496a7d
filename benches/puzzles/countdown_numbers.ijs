NB. Finds every total reachable from six number tiles by combining the totals of smaller subsets.
hands =: 3 6 $ 25 50 3 6 7 2  100 75 1 4 9 8  10 5 5 2 75 7
and =: 17 b.
splits =: 3 : '(#~ (y = y 23 b. ]) *. ] < y - ]) }. i. y'
pair =: 4 : 0
  high =. , x >./ y
  low =. , x <./ y
  ~. 0 -.~ (high + low) , (high - low) , (high * low) , (0 = low | high) # <. high % low
)
reachable =: 3 : 0
  table =. (<@,"0 y) (<. 2 ^ i. # y)} (2 ^ # y) # a:
  for_subset. }. i. # table do.
    if. 0 = subset and <: subset do. continue. end.
    parts =. splits subset
    table =. (< ~. ; (parts { table) pair&.> (subset - parts) { table) subset} table
  end.
  ~. ; table
)
summary =: # , [: (+/ , i.&0) (100 + i. 900) e. ]
work =: 3 : '+/ summary@reachable"1 ,/ hands +"1/ 0 1 2 3 */ 1 0 0 1 0 0'
