NB. From the boxed texts of a table to numbers and names.

NB. Makes a number of a text, or of each boxed text, that is one number. If all are, the result has
NB. no boxes.
makenum =: 3 : 0
  if. (3!:0 y) e. 2 131072 262144 do. > dsvnumbers <"1 y return. end.
  >^:(*./ , dsvnumeric cells) cells =. dsvnumbers y
:
  makenum y
)
NB. As makenum, but changes only the columns that are numbers all the way down.
makenumcol =: 3 : 0
  cells =. dsvnumbers y
  chosen =. ($ y) $ *./ dsvnumeric cells
  >^:(*./ , chosen) chosen} y ,: cells
:
  makenumcol y
)

NB. Makes each heading of the table y, with _ for its blanks, a global name for the column below it.
assign2hdr =: 3 : 0
  for_column. |: y do.
    values =. , makenumcol }. column
    name =. ' _' charsub dltb > {. column
    NB. A locative cannot be taken for a local name.
    (name , '_' , (> 18!:5 '') , '_') =: values
  end.
  EMPTY
)

dsvnumeric =. {{ (3!:0@> y) e. 1 4 8 16 64 128 }}

NB. A cell needs a digit and must have no comma: J would read - as infinity, and 1,5 as 15.
dsvnumbers =. 3 : 0
  'the cells of the table must be boxed' assert (0 e. $ y) +. 32 = 3!:0 y
  if. 0 e. $ y do. y return. end.
  cells =. , y
  places =. I. (2 = 3!:0@> cells) *. 2 > #@$@> cells
  texts =. places { cells
  hasdigit =. ('0123456789' dsvholding texts) +. (,&.> texts) e. ,&.> '_' ; '__'
  places =. places #~ hasdigit > ',' dsvholding texts
  if. 0 = # places do. y return. end.
  NB. What is no number comes out as the default, and so differs when that does.
  values =. 2&".&.> texts =. places { cells
  good =. 0 = #@$@> values
  twos =. I. values = < 2
  good =. ((twos { good) *. (< 2) = 3&".&.> twos { texts) twos} good
  ($ y) $ (good # values) (good # places)} cells
)
