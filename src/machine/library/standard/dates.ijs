NB. Dates and times. A date is year, month, day; a timestamp adds hour, minute, second.
NB. Days are numbered from 1 January 1800. The sums count years from March, so that a leap day
NB. comes last.

NB. The day number of each date. x may be 1 for dates as yyyymmdd, or 2 for timestamps.
todayno =: 0&$: : (4 : 0)
  if. x = 1 do. y =. 0 100 100 #: y end.
  'year month day' =. 0 |: 3 {."1 y
  days =. (march year - month < 3) + (<. 5 %~ 2 + 153 * 12 | month - 3) + day - 1 + epoch
  if. x = 2 do. days + 86400 %~ 24 60 60 #. 3 }."1 ] 6 {."1 y else. days end.
)

NB. The date of each day number. x may be 1 for dates as yyyymmdd, or 2 for timestamps.
todate =: 0&$: : (4 : 0)
  days =. epoch + <. y
  year =. <. (days + 2) % 365.2425
  year =. year - days < march year
  days =. days - march year
  month =. <. 153 %~ 2 + 5 * days
  date =. (year + month > 9) ,"0 1 (1 + 12 | month + 2) ,"0 >: days - <. 5 %~ 2 + 153 * month
  select. x
  case. 1 do. <. 100 #. date
  case. 2 do. date ,"1 ] 24 60 60 #: 1000 %~ <. 0.5 + 86400000 * 1 | y
  case. do. date
  end.
)

NB. The days from 1 March of the year 0 to 1 March of the year y.
march =. {{ (365 * y) + (<. y % 4) + (<. y % 400) - <. y % 100 }}
epoch =. 657377
months =. _3 ]\ 'JanFebMarAprMayJunJulAugSepOctNovDec'

NB. The day of the week of each date, from 0 for Sunday.
weekday =: 7 | 3 + todayno
NB. Whether each date is one that the calendar has.
valdate =: (-: todate@todayno)@(3&{.)"1

NB. The year and the week of each date, by ISO 8601.
weeknumber =: 3 : 0"1
  thursday =. 3 + (todayno y) - 7 | <: weekday y
  year =. {. todate thursday
  year , >: <. 7 %~ thursday - todayno year , 1 1
)
NB. How many weeks each year has, by ISO 8601.
weeksinyear =: {:@weeknumber@(,&12 28)"0

NB. A timestamp as milliseconds since 1800. With an x of 1, the other way round.
tsrep =: 0&$: : (4 : 0)
  if. x do. (todate <. y % 86400000) ,"1 ] 24 60 60 #: 1000 %~ 86400000 | y
  else. (86400000 * todayno y) + 1000 * 24 60 60 #. 3 }."1 ] 6 {."1 y end.
)

NB. The years from the date y to the date x. A whole month counts as a twelfth.
tsdiff =: ,@:(yearsapart"1)
yearsapart =. 4 : 0
  'years whole days' =. x -&(3&{.) y
  length =. +/ valdate (2 {. y) ,"1 0 >: i. 31
  years + ((whole - days < 0) % 12) + (days + length * days < 0) % 365
)

NB. The timestamp y, or the time now, as in 09 Feb 2024 01:02:03.
timestamp =: 3 : 0
  'year month day hour minute second' =. <. 6 {. y , (0 = # y) # 6!:0 ''
  clock =. }. , ':' ,. 2 digits hour , minute , second
  (2 digits day) , ' ' , (months {~ <: month) , ' ' , (4 digits year) , ' ' , clock
)
NB. The same as timestamp.
tstamp =: timestamp

NB. The timestamp y as in 2024-02-09 01:02:03.500.
isotimestamp =: 3 : 0"1
  y =. 6 {. y , (0 = # y) # 6!:0 ''
  fields =. (5 {. y) , 0 1000 #: <. 0.5 + 1000 * {: y
  }: ; (4 2 2 2 2 2 3 digits&.> fields) ,&.> '-- ::. '
)

digits =. '0123456789' {~ (10 #~ [) #: ]

NB. The date in some text, or an empty list. Day comes before month, unless x is 1.
getdate =: 0&$: : (4 : 0)
  words =. ' ,-/:.' cutopen y
  if. 3 ~: # words do. '' return. end.
  month =. (tolower months) i. tolower 3&{.@> words
  numbers =. {.@(_1&".)@> words
  if. +./ named =. month < 12 do.
    numbers =. ({: , (>: {. named # month) , {.) |.^:(31 < {.) numbers #~ -. named
  elseif. 31 >: {. numbers do. numbers =. numbers {~ (x ~: 0) { 2 1 0 ,: 2 0 1 end.
  if. 0 > <./ numbers do. '' return. end.
  numbers =. numbers + 3 {. 2000 * 100 > {. numbers
  numbers #~ valdate numbers
)

NB. The months y of a year, given as year , months, or all twelve. x is the first day of the
NB. week, from 0 for Sunday.
calendar =: 0&$: : (4 : 0)
  y =. y , (0 = # y) # 2 {. <. 6!:0 ''
  (x , {. y)&page&.> (}. y) , (1 = # y) # >: i. 12
)

page =. 4 : 0
  'first year' =. x
  length =. +/ valdate (year , y) ,"1 0 >: i. 31
  days =. 42 {. ((7 | (weekday year , y , 1) - first) # 0) , >: i. length
  grid =. 6 21 $ , days { ' ' , 3 ": ,. >: i. 31
  (_12 {. months {~ <: y) , (, first |. _3 ]\ ' Su Mo Tu We Th Fr Sa') , grid
)
