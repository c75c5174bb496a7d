NB. From tables to text with a separator between the fields.

NB. The table y as text. x is as for fixdsv, but its separator may be any text.
makedsv =: dsvusual&$: : (LF dsvtext)
NB. As makedsv, with m at the end of each row. Line breaks inside a cell stay as they are.
dsvtext =. 1 : 0
:
  'separator marks' =. dsvlayout x
  if. 0 e. $ y do. '' return. end.
  if. (3!:0 y) e. 2 131072 262144 do. y =. ,. , <"1 y end.
  cells =. , y =. <"0^:(0 = L.) y
  kinds =. 3!:0@> cells
  isflat =. (kinds ~: 32) *. 2 > #@$@> cells
  'a cell must hold a text or numbers, with no boxes or rows' assert isflat
  istext =. kinds e. 2 131072 262144
  texts =. (istext *. kinds ~: 2) utf8 dsvchanged cells
  texts =. (dsvnumerals (-. istext) # texts) (I. -. istext)} texts
  breaks =. (CRLF dsvholding texts) +. separator dsvcontaining texts
  'a cell with a separator or a line break in it needs quotes' assert breaks <: # marks
  closer =. }. marks
  texts =. (closer dsvholding texts) (#~ >:@e.&closer) dsvchanged texts
  openers =. (istext +. breaks) { '' ; }: marks
  closers =. (istext +. breaks) { '' ; closer
  pieces =. , openers ,. texts ,. closers ,. (# cells) $ ((<: {: 1 , $ y) # < separator) , < m
  text =. ; pieces
  NB. Other programs write a minus sign where J writes an underscore.
  isnumber =. (#@> pieces) # , 0 ,. (-. istext) ,"0 1 ] 0 0
  '-' (I. isnumber *. (text = '_') *. 1 |. text e. '0123456789')} text
)
NB. Writes the table x to a file, and gives the number of bytes, or _1. y is the file's name, which
NB. may be followed by ; separator ; quote. They are a tab and " unless given.
writedsv =: {{ ((dsvoffile y) (toHOST LF) dsvtext x) fwrite {. y =. boxopen y }}
NB. As writedsv, but adds rows to the end of the file.
appenddsv =: 4 : 0
  file =. {. y =. boxopen y
  text =. (dsvoffile y) (toHOST LF) dsvtext x
  if. 0 < size =. fsize file do.
    'rows cannot be added to a UTF-16 file' assert -. dsvwide fread file , < 0 , 2 <. size
    if. -. (fread file , < (<: size) , 1) e. CRLF do. text =. (toHOST LF) , text end.
  end.
  text fappend file
)

NB. The boxed texts y, with x or a blank between them.
joindsv =: ' '&$: : joinstring

NB. Which of the boxed texts y have the whole of x in them.
dsvcontaining =. {{ if. 1 = # x do. x dsvholding y else. +./@(x&E.)@,@> y end. }}

NB. The layout after a file's name. What is left out of it is as usual.
dsvoffile =. {{ given , (# given =. }. y) }. dsvusual }}

NB. Numbers as text, with as many figures as it takes to read them back exactly.
dsvnumerals =. 3 : 0
  y =. (128 = 3!:0@> y) {{ if. y -: <. y do. y else. x:^:_1 y end. }} dsvchanged y
  texts =. ":!.15&.> y
  inexact =. I. 8 = 3!:0@> y
  for_count. 16 17 do.
    inexact =. inexact #~ -. (inexact { y) (,@[ -:!.0 ,@(0&".)@])&> inexact { texts
    texts =. (":!.count&.> inexact { y) inexact} texts
  end.
  ('e' dsvholding texts) ('[0-9.]+e_[1-9]\b' dsvdecimal rxapply ]) dsvchanged texts
)
NB. A small number such as 1.5e_7, with zeros in place of its exponent.
dsvdecimal =. {{ '0.' , ('0' #~ <: ". {: y) , '.' -.~ _3 }. y }}
