NB. Stable matching of students to places, with a count of blocking pairs.
n =: 480
noise =: ?. (2 , n , n) $ 1000
'wishes rankings' =: /:"1 noise +"1 ] 3 * i. n

match =: dyad define
  rank =. /:"1 y
  holder =. n # _1
  tried =. n # 0
  free =. i. n
  while. # free do.
    s =. {. free
    free =. }. free
    place =. (< s , s { tried) { x
    tried =. (>: s { tried) s} tried
    rival =. place { holder
    if. rival < 0 do.
      holder =. s place} holder
    elseif. </ (< place ; s , rival) { rank do.
      holder =. s place} holder
      free =. free , rival
    else.
      free =. s , free
    end.
  end.
  holder
)

regret =: i."1 0
prefers =: /:"1@[ < regret

work =: monad define
  a =. wishes match rankings
  b =. rankings match wishes
  blocking =. +/ , (wishes prefers /: a) *. |: rankings prefers a
  blocking , (+/ rankings regret a) , (+/ wishes regret b) , +/ a = /: b
)
