NB. Parses match reports and ranks the teams of many seasons
towns =: ;: 'Ashford Brook Carlton Dunmore Elmwood Fairview Glenside Harbour'
teams =: , towns ,&.>/ ' United' ; ' Rovers'
fixtures =: (#~ ~:/"1) ,/ ,"0/~ i. # teams
goals =: (220 , (# fixtures) , 2) ?.@$ 5

report =: dyad : 0
  'home away' =. x { teams
  home , ';' , away , ';' , (": {. y) , '-' , (": {: y) , LF
)
season =: [: ; fixtures <@report"1 ]

fields =: [: <;._1 ';' , ]
score =: [: ".;._1 '-' , ]
points =: 1 3 0 {~ *@-

rows =: monad : 0
  'home away result' =. fields y
  'h a' =. score result
  (home ; (h points a) , (h - a) , h) ,: away ; (a points h) , (a - h) , a
)

standings =: monad : 0
  all =. ,/ rows;._2 y
  names =. {."1 all
  totals =. names +//. > {:"1 all
  order =. \: totals
  (> order { ~. names) ,. 5 ": order { totals
)

work =: monad : 0
  tables =. standings@season"2 goals
  ($ tables) , 1000003 | +/ (* 1 + 101 | i.@#) a. i. , tables
)
