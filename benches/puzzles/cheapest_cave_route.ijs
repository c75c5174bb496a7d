NB. Cheapest route across a grid of risk digits, by a bucket queue
size =: 260
text =: , (' 123456789' {~ 1 + (size , size) ?.@$ 9) ,. LF
parse =: "."0;._2

neighbours =: 4 : 0
  'r c' =. (x , x) #: y
  ((r > 0) , (r < x - 1) , (c > 0) , c < x - 1) # y + (- x) , x , _1 1
)

search =: 3 : 0
  n =. # y
  risk =. , y
  dist =. 0 (0)} (n * n) $ 1000000
  buckets =. (< , 0) , 9 $ < i. 0
  d =. 0
  while. # ; buckets do.
    for_here. 0 {:: buckets do.
      if. d > here { dist do. continue. end.
      for_next. n neighbours here do.
        cost =. next { risk
        if. (d + cost) < next { dist do.
          dist =. (d + cost) next} dist
          buckets =. (< next ,~ cost {:: buckets) cost} buckets
        end.
      end.
    end.
    buckets =. (}. buckets) , < i. 0
    d =. >: d
  end.
  dist
)

work =: 3 : 0
  dist =. search parse text
  ({: , >./ , +/) dist
)
