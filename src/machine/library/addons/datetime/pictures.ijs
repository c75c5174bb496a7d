NB. Dates and times as text, laid out by a picture. A list gives a box for each.

NB. A day number as text. In the picture x, D, M and Y stand for the day, the month and the
NB. year: one letter for the number, two for two digits, three for a short name, four in full.
fmtDate =: 'MMMM D, YYYY'&$: : ({{ ('DMY' ; < dateforms y) filledin x }} pictured)

NB. Seconds as a time. In the picture x, d, h, m and s stand for days, hours, minutes and
NB. seconds, with two letters for two digits; ccc for thousandths; and pp for am or pm.
fmtTime =: 'h:mm:ss pp'&$: : ({{ ('dhmscp' ; < x timeforms y) filledin x }} pictured)

NB. A day number with a fraction as text. The picture x has the letters of fmtDate and of fmtTime.
fmtDateTime =: 'YYYY/MM/DD hh:mm:ss.ccc'&$: : (datetimetext pictured)
datetimetext =. 4 : 0
  'day time' =. 0 86400000 #: nearestwhole 86400000 * y
  ('DMYdhmscp' ; < (dateforms day) , x timeforms time % 1000) filledin x
)

pictured =. {{ >^:(0 = # $ y) x <@u"1 0 y }}

NB. For the day, the month and the year: the texts for one to four letters.
dateforms =. 3 : 0
  'year month day' =. date =. todate y
  years =. (_2 {. ": year) ; (_2 {. ": year) ; (": year) ; ": year
  (day forms (weekday date) {:: daynames) , (month forms (<: month) {:: monthnames) ,: years
)

NB. Likewise for each letter of a time. The picture x tells whether the clock has twelve hours.
timeforms =. 4 : 0
  'day hour minute second thousandths' =. 0 24 60 60 1000 #: nearestwhole 1000 * y
  half =. (hour >: 12) { 'am' ,: 'pm'
  if. 'p' e. ('\\.' ; '') rxrplc x do. hour =. >: 12 | <: hour end.
  fields =. 0 1 1 1 {"1 forms&''"0 day , hour , minute , second
  fields , ('c' ; 'cc' ; 2 # < 3 digits thousandths) ,: ({. half) ; 3 # < half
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
