NB. Scores a season of ten-pin bowling cards written with strike and spare marks.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
marks =: '-123456789'
frame =: 3 : 0
  first =. 10 <. 13 | y
  second =. (11 - first) | <. y % 13
  if. first = 10 do. , 'X'
  elseif. 10 = first + second do. (first { marks) , '/'
  else. marks {~ first , second end.
)
cards =: <@(;:^:_1)@:(<@frame"0)"1 scramble i. 5000 12
rolls =: 3 : 0
  symbols =. y -. ' '
  pins =. marks i. symbols
  pins - (symbols = '/') * |.!.0 pins
)
score =: 3 : 0
  total =. place =. 0
  for. i. 10 do.
    'first second third' =. (place + i. 3) { y
    if. first = 10 do.
      total =. total + 10 + second + third
      place =. >: place
      continue.
    end.
    total =. total + first + second + third * 10 = first + second
    place =. place + 2
  end.
  total
)
work =: 3 : 0
  scores =. score@rolls@> cards
  ((+/ , <./ , >./) scores) , {. \: (12 | i. # scores) +//. scores
)
