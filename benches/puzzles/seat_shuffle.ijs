NB. Occupied seats in a waiting room after rounds of a crowding rule.
rows =: 180
cols =: 196
plan =: 'LLLL.' {~ ?. (rows , cols) $ 5
offsets =: (<: 3 3 #: i. 9) -. 0 0
crowd =: [: +/ offsets |.!.0 '#'&=

round =: monad define
  near =. crowd y
  sit =. (y = 'L') *. near = 0
  leave =. (y = '#') *. near >: 4
  'L#.' {~ ('L#.' i. y) + sit - leave
)

taken =: +/@,@:=&'#'
history =: {{ taken"2 round^:(< x) y }}

work =: monad define
  a =. 200 history plan
  b =. 200 history |: 5 }. plan
  (+/ a) , ({: a) , (+/ b) , {: b
)
