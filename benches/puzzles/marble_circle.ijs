NB. Plays a marble game on a doubly linked circle and gives the best score and its player.
play =: 4 : 0
  next =. previous =. (y + 1) $ 0
  scores =. x $ 0
  current =. 0
  for_marble. 1 + i. y do.
    if. 23 | marble do.
      left =. current { next
      right =. left { next
      next =. (marble , right) (left , marble)} next
      previous =. (marble , left) (right , marble)} previous
      current =. marble
    else.
      taken =. previous {~^:7 current
      left =. taken { previous
      current =. taken { next
      next =. current left} next
      previous =. left current} previous
      player =. x | marble
      scores =. (marble + taken + player { scores) player} scores
    end.
  end.
  (>./ , ] i. >./) scores
)
work =: {{ 41 play 30000 }}
