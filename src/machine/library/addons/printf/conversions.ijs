NB. The text for one conversion of a format, such as %d or %5.2f.

NB. The text for the conversion x. y has a box for each * in it, and then one for the value.
printfconverted =. 4 : 0
  letter =. {: x
  if. -. (1 < # x) *. letter e. 'diufFeEgGxXobcsSj' do.
    ('printf has no conversion ' , x) dbsig 11
  end.
  sizes =. (}. }: x) -. 'lh'
  for_size. }: y do.
    sizes =. ('*' taketo sizes) , ('_-' charsub ": > size) , '*' takeafter sizes
  end.
  flags =. (*./\ sizes e. '-+ #0^') # sizes
  sizes =. (# flags) }. sizes
  ('the conversion ' , x , ' is not well formed') assert '^[0-9]*(\.[0-9]*)?$' rxin sizes
  width =. {. 0 ". '.' taketo sizes
  precision =. ('.' e. sizes) { _1 , {. 0 ". '.' takeafter sizes
  value =. > {: y
  if. letter e. 'csSj' do.
    if. letter = 'S' do. value =. ' ' joinstring _1&printftext&.> , boxopen value end.
    if. (letter = 'c') *. (3!:0 value) e. 1 4 do. value =. 9 u: , value end.
    (flags ; width) printfpadded precision printftext value
  else.
    (x , ' needs a real number') assert (0 = # , value) +. (3!:0 value) e. 1 4 8 64 128
    if. 1 = # value =. , value do.
      (flags ; width ; precision ; letter) printfnumber {. value return.
    end.
    numbers =. (< flags ; 0 ; precision ; letter) (' ' , printfnumber)&.> <"0 value
    (flags ; width) printfpadded }. ; numbers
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
  if. '^' e. flags do. (>. -: # blanks) |. blanks , y
  elseif. '-' e. flags do. y , blanks
  else. blanks , y end.
)

printfnumber =. 4 : 0
  'flags width precision letter' =. x
  if. letter e. 'diuxXob' do. y =. <. y end.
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
  if. 1 0 0 -: '0-^' e. flags do. body =. ('0' #~ 0 >. width - # lead , body) , body end.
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
