NB. Tables as text with a separator between the fields. A layout is the separator, or
NB. separator ; quote. They are a tab and a double quote unless given; an empty quote means none.

NB. The text y as a table of boxed texts. x is the separator, or separator ; quote.
fixdsv =: TAB&$: : {{ x dsvtable dsvdecoded y }}
NB. As fixdsv, for the text of the file y. It gives _1 if the file cannot be read.
readdsv =: TAB&$: : {{ if. _1 -: text =. fread y do. _1 else. x fixdsv text end. }}
NB. The table y as text, with its texts in quotes. x is as for fixdsv.
makedsv =: TAB&$: : (LF dsvtext)
NB. As makedsv, with m at the end of each row. Line breaks inside a cell stay as they are.
dsvtext =. 1 : 0
:
  'separator mark' =. dsvlayout x
  if. 0 e. $ y do. '' return. end.
  if. (3!:0 y) e. 2 131072 262144 do. y =. ,. <"1 y end.
  'a table must have at most two axes' assert 3 > # $ y
  cells =. , y =. <"0^:(0 = L.) y
  kinds =. 3!:0@> cells
  isflat =. (kinds ~: 32) *. 2 > #@$@> cells
  'a cell must hold a text or numbers, with no boxes or rows' assert isflat
  istext =. kinds e. 2 131072 262144
  texts =. (istext *. kinds ~: 2) utf8 dsvchanged cells
  texts =. (-. istext) ":!.15 dsvchanged texts
  NB. A float gets more figures if it would not be read back exactly.
  for_count. 16 17 do.
    inexact =. I. kinds = 8
    inexact =. inexact #~ -. (inexact { cells) (,@[ -:!.0 ,@(0&".)@])&> inexact { texts
    texts =. (":!.count&.> inexact { cells) inexact} texts
  end.
  breaks =. (separator , CRLF) dsvholding texts
  'a cell with a separator or a line break in it needs quotes' assert breaks <: # mark
  texts =. (mark dsvholding texts) (#~ >:@e.&mark) dsvchanged texts
  marks =. (istext +. breaks) { '' ; mark
  pieces =. , marks ,. texts ,. marks ,. (# cells) $ ((<: {: 1 , $ y) # < separator) , < m
  text =. ; pieces
  NB. Other programs write a minus sign where J writes an underscore.
  isnumber =. (#@> pieces) # , 0 ,. (-. istext) ,"0 1 ] 0 0
  '-' (I. isnumber *. (text = '_') *. 1 |. text e. '0123456789')} text
)
NB. Writes the table x to a file, and gives the number of bytes, or _1. y is the file's name, which
NB. may be followed by ; separator ; quote.
writedsv =: {{ ((}. y) (toHOST LF) dsvtext x) fwrite {. y =. boxopen y }}
NB. As writedsv, but adds rows to the end of the file.
appenddsv =: 4 : 0
  file =. {. y =. boxopen y
  text =. (}. y) (toHOST LF) dsvtext x
  if. 0 < size =. fsize file do.
    'rows cannot be added to a UTF-16 file' assert -. dsvwide fread file , < 0 , 2 <. size
    text =. ((fread file , < (<: size) , 1) -.@e. CRLF) (text ,~ #) toHOST LF
  end.
  text fappend file
)

NB. Makes a number of each boxed text that is one plain number. If all are, the result has no boxes.
makenum =: {{ >^:(*./ , dsvnumeric cells) cells =. dsvnumbers y }} : ($:@])
NB. As makenum, but changes only the columns that are numbers all the way down.
makenumcol =: 3 : 0
  cells =. dsvnumbers y
  chosen =. ($ y) $ *./ dsvnumeric cells
  >^:(*./ , chosen) chosen} y ,: cells
:
  makenumcol y
)

dsvnumeric =. {{ (3!:0@> y) e. 1 4 8 16 64 128 }}

NB. Only digits, signs, a point and an exponent count: J would read 1,5 as 15, and 2b1 as 1.
dsvnumbers =. 3 : 0
  'the cells of the table must be boxed' assert (0 e. $ y) +. 32 = 3!:0 y
  if. 0 e. $ y do. y return. end.
  cells =. , y
  places =. I. (2 = 3!:0@> cells) *. 2 > #@$@> cells
  texts =. places { cells
  others =. a. -. '0123456789+-_.eE '
  places =. places #~ ('0123456789' dsvholding texts) > others dsvholding texts
  if. 0 = # places do. y return. end.
  values =. __&".&.> places { cells
  good =. (0 = #@$@> values) *. values ~: < __
  ($ y) $ (good # values) (good # places)} cells
)

NB. The separator and the quote that a layout asks for.
dsvlayout =. 3 : 0
  given =. , boxxopen y
  'separator mark' =. ,&.> 2 {. given , (# given) }. TAB ; '"'
  'the separator and the quote must be text' assert (separator , mark) e. a.
  if. 1 ~: # separator do. 'a separator that is not one byte is not supported' dbsig 11 end.
  if. 1 < # mark =. ~. mark do.
    'different opening and closing quotes are not supported' dbsig 11
  end.
  'the separator, the quote and the line ending must differ' assert ~: separator , mark , CRLF
  separator ; mark
)

NB. Applies u inside those of the boxes y where x has a 1.
dsvchanged =. {{ (u&.> x # y) (I. x)} y }}
NB. Which of the boxed texts y hold any of the characters x.
dsvholding =. {{ 1 (((; y) e. x) # I. #@> y)} (# y) # 0 }}

NB. Whether text starts with the byte-order mark of UTF-16.
dsvwide =. {{ (a. i. 2 {. y) e. 255 254 ,: 254 255 }}

NB. The bytes of a file as UTF-8, with no byte-order mark.
dsvdecoded =. 3 : 0
  if. 0 e. $ y do. '' return. end.
  'the table must be a list of characters' assert (2 > # $ y) *. (3!:0 y) e. 2 131072 262144
  if. 2 ~: 3!:0 y =. , y do. y =. utf8 y
  elseif. dsvwide y do.
    'this UTF-16 text is cut short' assert 0 = 2 | # y
    y =. utf8 6 u: ,@(_2 |.\ ])^:(254 = a. i. {. y) y
  end.
  y =. (3 * 239 187 191 -: a. i. 3 {. y) }. y
  'this is not text: save the sheet as CSV in UTF-8' assert -. ({. a.) e. y
  if. -. isutf8 y do. y =. utf8 u: dsvwestern {~ a. i. y end.
  y
)
NB. The characters of Windows-1252, in which spreadsheets save what is not Unicode.
dsvwestern =. 3 : 0 ''
  codes =. 8364 129 8218 402 8222 8230 8224 8225 710 8240 352 8249 338 141 381 143
  codes =. codes , 144 8216 8217 8220 8221 8226 8211 8212 732 8482 353 8250 339 157 382 376
  (i. 128) , codes , 160 + i. 96
)

NB. Whether the first line of text names the separator, as in sep=;
dsvdeclares =. {{ ('sep=' , LF) -: toJ 0 1 2 3 5 { 6 {. y }}

NB. Decoded text as a table, in the layout x.
dsvtable =. 4 : 0
  'separator mark' =. dsvlayout x
  if. declared =. dsvdeclares y do. separator =. 4 { y end.
  text =. (declared * 6 + CRLF -: 5 6 { 7 {. y) }. y
  text =. (+./\. -. text e. CRLF) # text
  if. 0 = # text do. 0 0 $ a: return. end.
  text =. text , LF
  ends =. text e. separator , CRLF
  kept =. (# text) # 1
  if. # quotes =. I. text e. mark do.
    NB. Each run of quotes is taken as a whole.
    isfirst =. 1 , 1 < (}. - }:) quotes
    starts =. isfirst # quotes
    lengths =. (}. - }:) (I. isfirst) , # quotes
    leads =. (<: starts) { ends
    NB. An even run changes nothing. An odd one that follows a separator opens or closes a quoted
    NB. field; any other odd one closes it, or is a stray such as the inches in 5" pipe.
    odd =. 2 | lengths
    turns =. +/\ odd *. leads
    after =. 2 | turns - >./\ turns * odd > leads
    before =. 0 , }: after
    if. {: after do.
      line =. 1 + declared + +/ LF = toJ ({: (after > before) # starts) {. text
      ('the quote that opens on line ' , (": line) , ' is never closed') dbsig 3
    end.
    opens =. leads > before
    shown =. (lengths * before +: opens) + (before +. opens) * <. -: lengths - opens
    kept =. ((quotes - lengths # starts) < lengths # shown) quotes} kept
    ends =. ends > ~:/\ 1 ((before ~: after) # starts)} (# text) # 0
  end.
  NB. Outside quotes, a CRLF ends one line and not two.
  kept =. kept > ends *. CRLF E. text
  ends =. ends *. kept
  (CRLF e.~ ends # text) ];.2 (kept # ends) <;._2 kept # text
)
