NB. Parses a click log, splits it into visits and counts the visits that complete a funnel.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
events =: 150000
log =: , LF ,.~ 7 7 3 ": (4000 | 5 noise events) ,. (86400 | 606 noise events) ,. 12 | 70707 noise events
work =: 3 : 0
  table =. /:~ 0 ". ];._2 log
  'user time page' =. |: table
  starts =. 1 , (2 ~:/\ user) +. 3600 < 2 -~/\ time
  duration =. starts ({: - {.);.1 time
  funnel =. starts ([: *./ 0 3 7&e.);.1 page
  moves =. (-. }. starts) # 2 ]\ page
  hourly =. (<. time % 3600) #@~./. user
  (+/ starts) , (+/ duration) , (+/ funnel) , (>./ #/.~ moves) , >./ hourly
)
