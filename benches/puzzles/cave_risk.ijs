NB. Lowest total risk across a cave tile and across its five-fold enlargement, by Dijkstra's method.
tile=: >: 9 | 50 50 $ (134456 | 28411 + 8121&*)^:(<2500) 15
wrap=: 9&|&.<:
enlarge=: {{ wrap ,./^:2 (+/~ i. 5) +/ y }}

lowest=: {{
  'h w'=. $ y
  risk=. , 0 ,. (0 , y , 0) ,. 0
  moves=. _1 1 , (,-) w + 2
  start=. w + 3
  goal=. w + h * w + 2
  dist=. 0 start} 999999 * * risk
  queue=. ,: 0 , start
  done=. 0
  while. # queue do.
    'd at'=. {. queue
    queue=. }. queue
    if. at = goal do. break. end.
    if. d > at { dist do. continue. end.
    done=. done + 1
    near=. at + moves
    cost=. d + near { risk
    better=. cost < near { dist
    if. +./ better do.
      dist=. (better # cost) (better # near)} dist
      queue=. /:~ queue , better # cost ,. near
    end.
  end.
  d , done
}}

work=: {{ (lowest tile) , lowest enlarge tile }}
