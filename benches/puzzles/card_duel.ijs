NB. Plays a two player card duel with recursive rounds and a guard against repeated positions.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
decks =: >: /:"1 ] 120 18 $ 67 noise 2160
score =: +/ .* >:@i.@-@#
duel =: 3 : 0
  'mine yours' =. y
  seen =. 0 $ a:
  while. mine *.&(*@#) yours do.
    position =. < mine , 0 , yours
    if. position e. seen do. 0 ; mine return. end.
    seen =. seen , position
    top =. mine ,&{. yours
    mine =. }. mine
    yours =. }. yours
    if. *./ top <: mine ,&# yours do.
      winner =. 0 {:: duel top {.&.> mine ; yours
    else.
      winner =. </ top
    end.
    if. winner do. yours =. yours , |. top else. mine =. mine , top end.
  end.
  (0 = # mine) ; mine , yours
)
work =: 3 : '+/ (>@{. , score@>@{:)@duel@(_9 <\ ])"1 decks'
