NB. Works out Easter, counts Fridays on the thirteenth and finds palindromic dates over many centuries.
divide =: <.@%
leap =: [: ~:/ 0 = 4 100 400 | ]
months =: 31 28 31 30 31 30 31 31 30 31 30 31 + 0 1 0 0 0 0 0 0 0 0 0 0 * leap
newYear =: 365&* + [: -/ divide&4 100 400
ordinal =: 3 : 0
  'year month day' =. y
  day + (newYear <: year) + +/ (<: month) {. months year
)
easter =: 3 : 0
  golden =. >: 19 | y
  century =. >: y divide 100
  solar =. _12 + (3 * century) divide 4
  lunar =. _5 + (5 + 8 * century) divide 25
  epact =. 30 | 20 + (11 * golden) + lunar - solar
  if. (epact = 24) +. (epact = 25) *. golden > 11 do. epact =. >: epact end.
  moon =. 21 + 30 | 23 - epact
  day =. moon + 7 - 7 | ordinal y , 3 , moon
  (3 , day) + (day > 31) * 1 _31
)
unlucky =: [: +/ 5 = 7 | 13 + newYear@<: + [: +/\ 0 , }:@months
mirrored =: 3 : 0
  'month day' =. _2 ".\ |. ": y
  if. month e. >: i. 12 do. (0 < day) *. day <: (<: month) { months y else. 0 end.
)
work =: 3 : 0
  years =. 1583 + i. 7000
  dates =. easter"0 years
  (+/ dates) , (>./ #/.~ dates) , (+/ unlucky"0 years) , +/ mirrored"0 years
)
