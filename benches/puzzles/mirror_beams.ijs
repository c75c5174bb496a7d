NB. Tiles lit by a beam passing through a field of mirrors and splitters
n =: 60
field =: '/\|-.' {~ 4 <. (n , n) ?.@$ 26
moves =: 4 2 $ 0 1  1 0  0 _1  _1 0

turn =: 4 : 0
  select. x
  case. '/' do. 3 - y
  case. '\' do. y { 1 0 3 2
  case. '|' do. if. 2 | y do. y else. 1 3 end.
  case. '-' do. if. 2 | y do. 0 2 else. y end.
  case. do. y
  end.
)

inside =: [: *./ 0&<: *. <&n

shine =: 3 : 0
  seen =. (n , n , 4) $ 0
  todo =. ,: y
  while. # todo do.
    beam =. {: todo
    todo =. }: todo
    spot =. }: beam
    if. -. inside spot do. continue. end.
    if. (< beam) { seen do. continue. end.
    seen =. 1 (< beam)} seen
    for_d. ((< spot) { field) turn {: beam do.
      todo =. todo , (spot + d { moves) , d
    end.
  end.
  +/ , +./"1 seen
)

work =: 3 : 0
  k =. i. n
  lit =. shine"1 (k ,"0 1 ] 0 0) , 0 ,. k ,. 1
  (>./ , +/) lit
)
