NB. Sums on timestamps and day numbers.

NB. A timestamp as a day number, with the time of day as its fraction. With an x of 1, the timestamp
NB. is one number, yyyymmdd.hhmmss.
toDayNo =: 0&$: : (4 : 0)
  if. x do. y =. 0 100 100 100 100 100 #: nearestwhole 1e6 * y end.
  2 todayno 6 {."1 y
)
NB. The timestamp of a day number. With an x of 1, it is one number, yyyymmdd.hhmmss.
toDateTime =: 0&$: : (4 : 0)
  stamp =. 1 tsrep nearestwhole 86400000 * y
  if. x do. 1e6 %~ 100 #. stamp else. stamp end.
)
NB. The Julian day of a day number.
toJulian =: +&2378497
NB. The day number of a Julian day.
fromJulian =: -&2378497
NB. The days from the timestamp y to the timestamp x.
daysDiff =: -&toDayNo

NB. The timestamp that is y after x, where y is the last few of years, months, days, hours, minutes
NB. and seconds.
tsPlus =: 4 : 0"1
  fields =. (6 {. x) + _6 {. y
  month =. 0 1 + 0 12 #: 12 #. 0 _1 + 2 {. fields
  1 tsrep (tsrep month , 1) + 1000 * 0 24 60 60 #. _1 0 0 0 + 2 }. fields
)
NB. The timestamp that is y before x.
tsMinus =: tsPlus -
NB. The later timestamp x less y, field by field. A borrowed month is as long as the month of y.
tsDiff =: 4 : 0"1
  fields =. x -&(6&{.) y
  clock =. 0 24 60 60 #: 0 24 60 60 #. 2 }. fields
  borrows =. 0 > {. clock
  length =. +/ valdate (2 {. y) ,"1 0 >: i. 31
  (x >.&# y) {. (0 12 #: (12 #. 2 {. fields) - borrows) , clock + 4 {. borrows * length
)

NB. With no tolerance, which at the size of a timestamp is more than a half.
nearestwhole =. <.!.0@(0.5&+)
