NB. Follows a guard who turns right at obstacles and counts the new obstacles that would trap the guard in a loop.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
size =: 30
floors =: '.#' {~ 0 = 11 | scramble i. 50 , size , size
fence =: '~' ,.~ '~' ,. '~' ,~ '~' , ]
steps =: (- size + 2) , 1 , (size + 2) , _1
home =: (size + 3) * -: size
patrol =: 3 : 0
  seen =. (4 * # y) $ 0
  place =. home
  facing =. 0
  while. -. seen {~ state =. facing + 4 * place do.
    seen =. 1 state} seen
    select. y {~ ahead =. place + facing { steps
    case. '#' do. facing =. 4 | >: facing
    case. '~' do. 0 ; seen return.
    case. do. place =. ahead
    end.
  end.
  1 ; seen
)
survey =: 3 : 0
  map =. '.' home} , fence y
  visited =. I. _4 +./\ 1 {:: patrol map
  (# visited) , +/ map {{ 0 {:: patrol '#' y} x }}"1 0 visited -. home
)
work =: 3 : '+/ survey"2 floors'
