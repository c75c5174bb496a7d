NB. Splits 400,000 page views into visits, then measures their lengths and page transitions.
scramble =: 1000003 | 49979687 + ] * 1000003 | 62089 * ]
views =: 400000
visitor =: 9000 | scramble i. views
second =: 86400 | scramble 300000 + i. views
page =: <. %: 1600 | scramble 600000 + i. views
quantiles =: /:~@] {~ [: <. [ * <:@#@]
work =: 3 : 0
  order =. /: visitor ,. second
  'who when where' =. order&{&.> visitor ; second ; page
  starts =. 1 , (2 ~:/\ who) +. 1800 < 2 -~/\ when
  durations =. starts ({: - {.);.1 when
  depths =. starts #;.1 where
  moves =. (-. }. starts) # 2 ]\ where
  favourite =. (~. moves) {~ (i. >./) #/.~ moves
  hourly =. (<. when % 3600) #@~./. who
  (# depths) , (+/ depths = 1) , (0.5 0.75 0.875 quantiles durations) , favourite , >./ hourly
)
