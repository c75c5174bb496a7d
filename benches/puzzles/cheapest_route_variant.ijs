NB. The cheapest route across a grid of digits, by Dijkstra's search with a binary heap.
scramble =: 1000003 | 611953 + ] * 1000003 | 69621 * ]
input =: , ('123456789' {~ 9 | scramble i. 60 60) ,. LF
push =: 3 : 0
  at =. # heap
  heap =: heap , y
  while. at > 0 do.
    parent =. <. -: at - 1
    if. y >: parent { heap do. break. end.
    heap =: (parent { heap) at} heap
    at =. parent
  end.
  heap =: y at} heap
  at
)
pop =: 3 : 0
  top =. {. heap
  last =. {: heap
  heap =: }: heap
  at =. 0
  while. (# heap) > child =. >: +: at do.
    if. (# heap) > >: child do. child =. child + >/ (child + 0 1) { heap end.
    if. last <: child { heap do. break. end.
    heap =: (child { heap) at} heap
    at =. child
  end.
  if. # heap do. heap =: last at} heap end.
  top
)
work =: 3 : 0
  grid =. "."0;._2 input
  best =. 0 (<0 0)} ($ grid) $ 1000000
  heap =: , 0
  while. # heap do.
    'cost row column' =. (0 , $ grid) #: pop ''
    for_next. (row , column) +"1 ] 4 2 $ 0 1 1 0 0 _1 _1 0 do.
      if. +./ (next < 0) , next >: $ grid do. continue. end.
      total =. cost + (< next) { grid
      if. total < (< next) { best do.
        best =. total (< next)} best
        push (0 , $ grid) #. total , next
      end.
    end.
  end.
  ({: , +/) , best
)
