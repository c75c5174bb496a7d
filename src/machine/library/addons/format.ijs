NB. Laying out numbers and text.

NB. Each row of y, centred in the width x.
center =: {{ x {. (- (# y) + <. -: 0 >. x - # y) {. y =. dltb y }}"0 1
NB. The text y as a table x wide, with as many words on each row as fit.
fold =: 4 : 0
  'the width must be at least 1' assert 1 <: x
  rest =. dltb (LF , ' ') charsub toJ , y
  lines =. (0 , x) $ ''
  while. # rest do.
    NB. With no blank in reach, the row ends inside a word.
    end =. x <. ((>: x) {. rest) i: ' '
    lines =. lines , end {. rest
    rest =. dlb end }. rest
  end.
  lines
)
NB. m expandby n y spreads the items of y to where m has a 1, with the fill n between.
expandby =: {{ m #^:_1!.n y }}

NB. A table as text for a spreadsheet: tabs between its columns, and CRLF after each row. A text,
NB. or each row of characters, is one cell.
clipfmt =: 3 : 0
  if. (3!:0 y) e. 2 131072 262144 do. y =. ,. , <@utf8"1 y end.
  cells =. ,:^:(2 - #@$) <"0^:(0 = L.) y
  ; <@(CRLF ,~ TAB joinstring cell&.>)"1 cells
)
cell =. {{ if. 2 = 3!:0 y do. y else. '_-' charsub ": y end. }}
NB. Text from a spreadsheet as a table of boxed texts.
clipunfmt =: {{ (<;._2@(,&TAB));._2 fgets y }}

NB. Whole numbers as text, with each run of neighbours written first-last. They are sorted first if
NB. x is 1.
sqzint =: 0&$: : (4 : 0)
  y =. /:~^:x , y
  ',' joinstring ((# y) {. 1 , 1 ~: 2 -~/\ y) <@('-' joinstring [: ":&.> ~.@({. , {:));.1 y
)
NB. Numbers as text, with each run of equal ones written count#value.
sqzrun =: 3 : 0
  y =. , y
  ',' joinstring ((# y) {. 1 , 2 ~:/\ y) <@(((1 < #) # ":@# , '#'"_) , ":@{.);.1 y
)

NB. A whole number as text, with blanks between groups of three digits, or of five if it has more
NB. than twelve.
xfmt =: 3 : 0"0
  figures =. ": | x: y
  ((y < 0) # '_') , |. ' ' joinstring ((12 < # figures) { _3 _5) <\ |. figures
)
