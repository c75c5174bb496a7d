NB. Filling in a format, in the manner of C. The public verbs note their caller's locale, where the
NB. verb of a conversion such as %?mean?f is to be found.

NB. The text x, with each conversion such as %d or %5.2f replaced by the next value of y, and with
NB. \n for a line feed. Each row of a table gives a row. With no x, the text is the first box of y.
sprintf =: >@(printftexts f.)
NB. Prints what sprintf gives, as a line: a line feed at its end is not doubled.
printf =: printflines@(printftexts f.)
NB. m vsprintf y is m sprintf y.
vsprintf =: {{ m sprintf f. y }}
NB. As vsprintf, but gives a list with a box for the text of each row.
vbsprintf =: {{ , m printftexts f. y }}
NB. The format y, ready to be the x of sprintf. It needs no preparing, so this is y itself.
cprintf =: ]

NB. Each of the sentences y, which have blanks between them, as sentence=value. They see the
NB. caller's local names.
qsprintf =: (printfequations ".&.>)@cut
NB. Prints what qsprintf gives.
qprintf =: echo@(printfequations ".&.>)@cut
printfequations =. {{ ' ' joinstring x ([ , '=' , _1 printftext ])&.> y }}

printflines =. {{ echo (}.~ [: - LF = {:)@> y }}

NB. The text for y in a box, or for each row of a table.
printftexts =. 3 : 0
  (> {. y) printftexts f. }. y =. boxopen y
:
  'the format must be text' assert (0 = # x) +. (3!:0 x) e. 2 131072 262144
  format =. (18!:5 '') , printfpieces utf8 , x
  if. 2 > # $ y do. < format printffilled y else. format <@printffilled"1 y end.
)

NB. A format as boxes, each with a conversion, an escape or plain text.
printfpieces =. 3 : 0
  '(?s)%(?:[-+ #^0-9.*]|\?[^?]*\?)*[lh]*.?|\\(x[0-9a-fA-F]{1,2}|[0-7]{1,3}|.?)|[^%\\]+' rxall y
)

NB. The text for one row of values. x is the caller's locale, and then the pieces of the format.
printffilled =. 4 : 0
  pieces =. }. x
  needs =. printfneeds@> pieces
  values =. (+/ needs) printfvalues y
  text =. ''
  for_piece. pieces do.
    if. used =. piece_index { needs do.
      if. '?' e. conversion =. > piece do.
        verb =. '?' taketo '?' takeafter conversion
        values =. (({. x) printfapplied verb ; (<: used) { values) (<: used)} values
        conversion =. printfbare conversion
      end.
      text =. text , conversion printfconverted used {. values
      values =. used }. values
    else.
      text =. text , printfliteral > piece
    end.
  end.
  text
)

NB. How many values a piece takes: one for a conversion, and another for each * in its sizes.
printfneeds =. (('%' = {.) > -:&'%%') * 1 + [: +/ '*' = printfbare^:('?'&e.)
NB. A conversion without its verb.
printfbare =. #~ [: (+: ~:/\) '?'&=

NB. For verb ; value: the boxed result of the verb, as it is spelt in the locale x.
printfapplied =. 4 : 0
  cocurrent x
  128!:2&.>/ y
)

NB. One box for each of the x values that the format needs.
printfvalues =. 4 : 0
  if. 0 = # $ y do. x # boxopen y return. end.
  if. 32 ~: 3!:0 y do. y =. , <"(x = 1) y end.
  if. x ~: # y do.
    ('the format needs ' , (": x) , ' value' , ((x ~: 1) # 's') , ', not ' , ": # y) dbsig 9
  end.
  y
)

printfliteral =. 3 : 0
  if. y -: '%%' do. '%'
  elseif. ('\' ~: {. y) +. 1 = # y do. y
  elseif. (1 { y) e. '01234567' do. a. {~ 256 | 8 #. "."0 }. y
  elseif. ('x' = 1 { y) *. 2 < # y do. a. {~ dfh 2 }. y
  elseif. (1 { y) e. known =. 'abtnvfr\"''' do. (known i. 1 { y) { (7 8 9 10 11 12 13 { a.) , '\"'''
  elseif. do. y end.
)
