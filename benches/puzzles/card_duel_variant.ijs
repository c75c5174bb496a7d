NB. Plays a two-player card duel in which small cards start a nested game and a repeat ends it.
duel =: 3 : 0
  'first second' =. y
  seen =. 0 $ a:
  while. first *.&(0 < #) second do.
    state =. < first , 0 , second
    if. state e. seen do. 0 ; first return. end.
    seen =. seen , state
    rounds =: rounds + 1
    cards =. first ,&{. second
    first =. }. first
    second =. }. second
    if. *./ cards <: first ,&# second do.
      winner =. 0 {:: duel cards {.&.> first ; second
    else.
      winner =. </ cards
    end.
    if. winner do. second =. second , |. cards else. first =. first , cards end.
  end.
  (0 = # first) ; first , second
)
deal =: {{ _10 <\ >: /: 1009 | *: (y + 31) * 5 + i. 20 }}
score =: +/@(* #\.)
work =: 3 : 0
  rounds =: 0
  results =. duel@deal"0 i. 40
  rounds , (+/ > {."1 results) , +/ score&> {:"1 results
)
