NB. Lowest total risk across a tiled grid, found with a bucket queue.
tile =: >: ?. 48 48 $ 9
enlarge =: {{ ,/ ,./"3 >: 9 | <: (+/~ i. x) +/ y }}

search =: 3 : 0
  'h w' =. $ y
  risk =. , y
  best =. (h * w) $ 1000000
  best =. 0 (0)} best
  buckets =. (< , 0) , 9 $ < i. 0
  now =. 0
  while. # ; buckets do.
    slot =. 10 | now
    batch =. slot {:: buckets
    buckets =. (< i. 0) slot} buckets
    for_cell. batch do.
      if. now > cell { best do. continue. end.
      'r c' =. (h , w) #: cell
      for_next. ((r > 0) , (r < h - 1) , (c > 0) , c < w - 1) # cell + (- w) , w , _1 1 do.
        cost =. now + next { risk
        if. cost < next { best do.
          best =. cost next} best
          k =. 10 | cost
          buckets =. (< next ,~ k {:: buckets) k} buckets
        end.
      end.
    end.
    now =. >: now
  end.
  ({: , +/) best
)

work =: 3 : 'search 5 enlarge tile'
