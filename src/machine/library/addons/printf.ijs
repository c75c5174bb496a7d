NB. Formatting in the manner of C.

NB. The text x, with each conversion such as %d or %5.2f replaced by the next value of y, and with
NB. \n for a line feed. With no x, the text is in the first box of y.
sprintf =: 3 : 0
  (> {. y) sprintf }. y =. boxopen y
:
  'the format must be text' assert (0 = # x) +. (3!:0 x) e. 2 131072 262144
  pieces =. printfpieces utf8 , x
  converts =. (('%' = {.) *. -.@-:&'%%')@> pieces
  wanted =. (+/ converts) + +/ '*' = ; converts # pieces
  values =. wanted printfvalues y
  if. wanted ~: # values do.
    needed =. (": wanted) , ' value' , (wanted ~: 1) # 's'
    ('the format needs ' , needed , ', not ' , ": # values) dbsig 9
  end.
  text =. ''
  for_piece. pieces do.
    if. piece_index { converts do.
      used =. >: +/ '*' = > piece
      text =. text , (> piece) printfconverted used {. values
      values =. used }. values
    else.
      text =. text , printfliteral > piece
    end.
  end.
  text
)
NB. Prints what sprintf gives, as a line: a line feed at its end is not doubled.
printf =: printfline@sprintf

printfline =. {{ echo (- LF = {: y) }. y }}

NB. A format as boxes, each with a conversion, an escape or plain text.
printfpieces =. {{ '(?s)%[-+ #0-9.*]*[lh]*.?|\\(x[0-9a-fA-F]{1,2}|[0-7]{1,3}|.?)|[^%\\]+' rxall y }}

NB. One box for each value in y, where the format has room for x.
printfvalues =. 4 : 0
  if. 32 = 3!:0 y do. , y
  elseif. (x = 0) *. 0 = # y do. 0 $ a:
  elseif. (x = 1) +. (2 > # $ y) *. (3!:0 y) e. 2 131072 262144 do. , < y
  elseif. do. , <"_1 y end.
)

printfliteral =. 3 : 0
  if. y -: '%%' do. '%'
  elseif. ('\' ~: {. y) +. 1 = # y do. y
  elseif. (1 { y) e. '01234567' do. a. {~ 256 | 8 #. "."0 }. y
  elseif. ('x' = 1 { y) *. 2 < # y do. a. {~ dfh 2 }. y
  elseif. (1 { y) e. known =. 'abtnvfr\"''' do. (known i. 1 { y) { (7 8 9 10 11 12 13 { a.) , '\"'''
  elseif. do. y end.
)

NB. The text for the conversion x. y has a box for each * in it, and then one for the value.
printfconverted =. 4 : 0
  letter =. {: x
  if. -. (1 < # x) *. letter e. 'diufFeEgGxXobcsj' do.
    ('printf has no conversion ' , x) dbsig 11
  end.
  sizes =. (}. }: x) -. 'lh'
  for_size. }: y do.
    sizes =. ('*' taketo sizes) , ('_-' charsub ": > size) , '*' takeafter sizes
  end.
  flags =. (*./\ sizes e. '-+ #0') # sizes
  sizes =. (# flags) }. sizes
  ('the conversion ' , x , ' is not well formed') assert '^[0-9]*(\.[0-9]*)?$' rxin sizes
  width =. {. 0 ". '.' taketo sizes
  precision =. ('.' e. sizes) { _1 , {. 0 ". '.' takeafter sizes
  value =. > {: y
  if. letter e. 'csj' do.
    if. (letter = 'c') *. (3!:0 value) e. 1 4 do. value =. 9 u: , value end.
    (flags ; width) printfpadded precision printftext value
  else.
    (x , ' needs a real number') assert (0 = # , value) +. (3!:0 value) e. 1 4 8 64 128
    }. ; (< flags ; width ; precision ; letter) (' ' , printfnumber)&.> <"0 , value
  end.
)

NB. Any value as J shows it, cut to x characters unless x is _1.
printftext =. 4 : 0
  if. (3!:0 y) e. 131072 262144 do. y =. utf8"1 y end.
  text =. ": y
  if. 1 < # $ text do. text =. }: , text ,"1 LF end.
  ((x < 0) +. x >: +/\ printfstarts text) # text =. , text
)
NB. Which bytes of UTF-8 text start a character.
printfstarts =. {{ 2 ~: <. 64 %~ a. i. y }}

NB. The text y, widened with blanks as flags ; width asks.
printfpadded =. 4 : 0
  'flags width' =. x
  blanks =. ' ' #~ 0 >. width - +/ printfstarts y
  if. '-' e. flags do. y , blanks else. blanks , y end.
)

printfnumber =. 4 : 0
  'flags width precision letter' =. x
  if. letter e. 'diuxXob' do. y =. (* y) * <. | y end.
  lead =. 1 {.^:(0 < #@]) ((y < 0) , '+ ' e. flags) # '-+ '
  if. (128!:5 y) +. _ = | y do.
    (flags ; width) printfpadded lead , (128!:5 y) {:: 'inf' ; 'nan' return.
  end.
  size =. | y
  places =. (precision < 0) { precision , 6
  select. tolower letter
  case. 'f' do. body =. places printffixed size
  case. 'e' do. body =. places printfscientific size
  case. 'g' do. body =. ((1 >. places) , '#' e. flags) printfgeneral size
  case. do.
    kind =. 'xob' i. tolower letter
    body =. '0123456789abcdef' {~ (kind { 16 8 2 10) #.^:_1 x:!.0 size
    body =. ('0' #~ 0 >. precision - # body) , body
    if. ('#' e. flags) *. size > 0 do. lead =. lead , kind {:: '0x' ; '0' ; '0b' ; '' end.
  end.
  if. 1 0 -: '0-' e. flags do. body =. ('0' #~ 0 >. width - # lead , body) , body end.
  (flags ; width) printfpadded toupper^:(letter e. 'XEG') lead , body
)

printffixed =. {{ (j. x) ": y }}

NB. y with one digit before the point and x after it, and an exponent of at least two digits.
printfscientific =. 4 : 0
  'figures power' =. x printfsplit y
  figures , 'e' , ((power < 0) { '+-') , ((10 > | power) # '0') , ": | power
)

NB. The figures of y, rounded to x places, and the power of ten that they are multiplied by.
printfsplit =. 4 : 0
  if. y = 0 do. (x printffixed 0) ; 0 return. end.
  if. x > 0 do. ('e'&taketo ; 0 ". 'e'&takeafter) (j. - x) ": y return. end.
  NB. Format has no way to ask for an exponent and no places.
  'figures power' =. 17 printfsplit y
  figure =. 0 ". 0 printffixed 0 ". figures
  (1 {. ": figure) ; power + figure = 10
)

NB. y in whichever form suits its size. x is how many figures, and whether to keep final zeros.
printfgeneral =. 4 : 0
  'count keeps' =. x
  power =. 1 {:: (<: count) printfsplit y
  if. (power < _4) +. power >: count do. text =. (<: count) printfscientific y
  else. text =. (count - >: power) printffixed y end.
  figures =. 'e' taketo text
  if. keeps < '.' e. figures do.
    figures =. (+./\. figures ~: '0') # figures
    figures =. (- '.' = {: figures) }. figures
  end.
  figures , 'e' dropto text
)
