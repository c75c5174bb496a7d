NB. From text with a separator between the fields to tables.

NB. The text y as a table of boxed texts. x is the separator, or separator ; quote. With no x they
NB. are a tab and ".
fixdsv =: dsvusual&$: : {{ x dsvtable dsvdecoded y }}
NB. As fixdsv, for the text of the file y. It gives _1 if the file cannot be read.
readdsv =: dsvusual&$: : {{ if. _1 -: text =. fread y do. _1 else. x fixdsv text end. }}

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
  'separator marks' =. dsvlayout x
  if. 1 < # separator do. 'a separator that is not one byte is not supported' dbsig 11 end.
  if. declared =. dsvdeclares y do. separator =. 4 { y end.
  text =. (declared * 6 + CRLF -: 5 6 { 7 {. y) }. y
  text =. (+./\. -. text e. CRLF) # text
  if. 0 = # text do. 0 0 $ a: return. end.
  text =. text , LF
  ends =. text e. separator , CRLF
  kept =. (# text) # 1
  if. +./ text e. marks do.
    'kept inside' =. marks dsvbracketed`dsvquoted@.(=/ marks) text ; ends
    if. {: inside do.
      line =. 1 + declared + +/ LF = toJ (-. *./\. inside) # text
      ('the quote that opens on line ' , (": line) , ' is never closed') dbsig 3
    end.
    ends =. ends > inside
  end.
  NB. Outside quotes, a CRLF ends one line and not two.
  kept =. kept > ends *. CRLF E. text
  ends =. ends *. kept
  (CRLF e.~ ends # text) ];.2 (kept # ends) <;._2 kept # text
)

NB. For text ; ends, and one kind of quote x: which characters to keep, and which are inside quotes.
dsvquoted =. 4 : 0
  'text ends' =. y
  quotes =. I. text e. x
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
  opens =. leads > before
  shown =. (lengths * before +: opens) + (before +. opens) * <. -: lengths - opens
  kept =. ((quotes - lengths # starts) < lengths # shown) quotes} (# text) # 1
  kept ; ~:/\ 1 ((before ~: after) # starts)} (# text) # 0
)

NB. As dsvquoted, where one quote opens and another closes. Only the second is doubled.
dsvbracketed =. 4 : 0
  'text ends' =. y
  'opener closer' =. x
  kept =. (# text) # 1
  turns =. (# text) # isinside =. 0
  for_place. I. (text = closer) +. (text = opener) *. _1 |. ends do.
    if. (place { kept) *. isinside = closer = place { text do.
      if. isinside *. closer = (>: place) { text do. kept =. 0 (>: place)} kept
      else.
        turns =. 1 place} turns
        isinside =. -. isinside
      end.
    end.
  end.
  (kept > turns) ; ~:/\ turns
)
