NB. Sums on timestamps, and dates and times as text.

NB. A timestamp as a day number, with the time of day as its fraction.
toDayNo =: 2 todayno 6 {."1 ]
NB. The timestamp of a day number.
toDateTime =: 2&todate
NB. The days from the timestamp y to the timestamp x.
daysDiff =: -&toDayNo

NB. The timestamp that is x after y, where x is the last few of year, month, day and time.
tsPlus =: 4 : 0"1
  y =. (6 {. y) + _6 {. x
  month =. 0 1 + 0 12 #: 12 #. 0 _1 + 2 {. y
  1 tsrep (tsrep month , 1) + 1000 * 0 24 60 60 #. _1 0 0 0 + 2 }. y
)
NB. The timestamp that is y before x.
tsMinus =: tsPlus~ -

NB. A day number as text. In the picture x, D, M and Y stand for the day, the month and the
NB. year: one letter for the number, two for two digits, three for a short name, four in full.
fmtDate =: 'MMMM D, YYYY'&$: : (4 : 0"1 0)
  'year month day' =. date =. todate y
  days =. day forms (weekday date) {:: daynames
  years =. (_2 {. ": year) ; (_2 {. ": year) ; (": year) ; ": year
  ('DMY' ; < days , (month forms (<: month) {:: monthnames) ,: years) filledin x
)

NB. Seconds as a time. In the picture x, d, h, m and s stand for days, hours, minutes and
NB. seconds, with two letters for two digits, and pp for am or pm.
fmtTime =: 'h:mm:ss pp'&$: : (4 : 0"1 0)
  'day hour minute second' =. <. 0 24 60 60 #: y
  half =. (hour >: 12) { 'am' ,: 'pm'
  if. 'p' e. x do. hour =. >: 12 | <: hour end.
  fields =. 2 {."1 forms&''"0 day , hour , minute , second
  ('dhmsp' ; < fields , ({. half) ; half) filledin x
)

daynames =. ;: 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'
monthnames =. ;: 'January February March April May June July August September October November December'
forms =. {{ (": x) ; (2 digits x) ; (3 {. y) ; y }}

NB. Replaces each run of one letter in y. x is the letters, and a row of texts for each. A
NB. backslash keeps the character after it as it is.
filledin =. 4 : 0
  'letters texts' =. x
  result =. ''
  for_run. '\\.|(.)\1*' rxall y do.
    part =. > run
    if. '\' = {. part do. part =. }. part
    elseif. ({. part) e. letters do.
      part =. (< (letters i. {. part) , <: ({: $ texts) <. # part) {:: texts
    end.
    result =. result , part
  end.
)
