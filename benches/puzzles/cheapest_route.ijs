NB. Finds the cheapest route across a grid of digits with Dijkstra's search.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
input =: , LF ,.~ '123456789' {~ 70 70 $ 9 | 23 noise 4900
moves =: 4 2 $ 0 1 1 0 0 _1 _1 0
search =: 3 : 0
  best =. 0 (< 0 0)} ($ y) $ 1000000
  queue =. ,: 0 0 0
  visited =. 0
  while. # queue do.
    pick =. (i. <./) {."1 queue
    'cost place' =. ({. ; }.) pick { queue
    queue =. (<<< pick) { queue
    if. place -: <: $ y do. cost , visited return. end.
    visited =. >: visited
    for_next. place +"1 moves do.
      if. +./ (next < 0) +. next >: $ y do. continue. end.
      total =. cost + (< next) { y
      if. total < (< next) { best do.
        best =. total (< next)} best
        queue =. queue , total , next
      end.
    end.
  end.
)
work =: 3 : 'search "."0;._2 input'
