NB. From verbs to formulas. A verb comes as its boxed atomic representation, with no names in it.

NB. The formula of a monad.
formulaof =. {{ y readverb , < variableformula }}

NB. The formula for the verb x, on the one or two boxed formulas y. A noun is read as a constant.
readverb =. 4 : 0
  if. 1 = L. x do. x readprimitive y return. end.
  if. isnoun x do. readnumber nounof x return. end.
  'head parts' =. > x
  first =. {. parts
  last =. {: parts
  select. < head
  case. ;: '@ @:' do. first readverb , < last readverb y
  case. ;: '& &:' do. parts readampersand y
  case. ;: '" :.' do. first readverb y
  case. ;: '~' do. first readverb |. 2 $ y
  case. ;: '^:' do. parts readpower y
  case. ;: '2' do. first readverb ({. y) , < last readverb , {: y
  case. ;: '3' do. parts readfork y
  case. do. unreadable x
  end.
)

readampersand =. 4 : 0
  'first last' =. <"0 x
  if. -. first +.&isnoun last do. first readverb last&readverb@,@<&.> y
  elseif. 1 < # y do. norule 'a bond with two arguments'
  elseif. isnoun first do. (x , ]`'') readfork y
  else. (]`'' , x) readfork y end.
)

readfork =. 4 : 0
  'left middle right' =. <"0 x
  argument =. right readverb y
  if. left -: < '[:' do. middle readverb , < argument
  elseif. (isnoun left) *. middle -: < 'p.' do. (nounof left) formulapolynomial argument
  else. middle readverb (left readverb y) ; < argument end.
)

readpower =. 4 : 0
  if. -. isnoun {: x do. norule 'a power that is a verb' end.
  count =. constantof readnumber nounof {: x
  if. -. (isintegral count) *. 0 <: 9 o. count do. norule 'an inverse or a limit' end.
  for. i. count do. y =. (}: y) , < ({. x) readverb y end.
  > {: y
)

readprimitive =. 4 : 0
  if. x = < , '[' do. > {. y
  elseif. x = < , ']' do. > {: y
  elseif. '_?[0-9_]:' rxeq > x do. constantformula x`:6 ''
  elseif. 2 = # y do. x readdyad y
  elseif. x e. ^`^. do. x formulaapplied > {. y
  elseif. x e. {."1 monadspellings do. (monadspellings lookedup x) readverb y
  else. unreadable x end.
)

NB. Monads, each beside a verb that spells it with dyads.
monadspellings =. 3 : 0 ''
  sums =. -`(0&-) , -.`(1&-) , >:`(1&+) ,: <:`(-&1)
  sums , +:`(2&*) , -:`(%&2) , o.`(1p1&*) , %`(1&%) , *:`(^&2) ,: %:`(2&%:)
)

readdyad =. 4 : 0
  'left right' =. y
  select. x
  case. +`'' do. left formulaplus right
  case. -`'' do. left formulaminus right
  case. *`'' do. left formulatimes right
  case. %`'' do. left formuladivide right
  case. ^`'' do. left formulapower right
  case. %:`'' do. right formulapower left raised _1x
  case. ^.`'' do. right formuladivide&(x&formulaapplied) left
  case. o.`'' do. left readcircle right
  case. do. unreadable x
  end.
)

readcircle =. 4 : 0
  if. -. isconstant x do. norule 'o. with a left argument that varies' end.
  if. 0 = kind =. x:^:_1 constantof x do. ({. %:@-.@*:`'') readverb , < y return. end.
  function =. {. (kind&o.)`''
  if. -. function e. {."1 functionslopes do. unreadable function end.
  function formulaapplied y
)

readnumber =. 3 : 0
  if. (0 < # $ y) +. -. (3!:0 y) e. 1 4 8 16 64 128 do. norule 'a noun that is not one number' end.
  constantformula y
)

isnoun =. {{ (< , '0') -: {. > y }}
nounof =. {{ > {: > y }}
NB. What stands beside y in a table of two columns.
lookedup =. {{ (({."1 x) i. {. y) { {:"1 x }}

unreadable =. 3 : 0
  verb =. y`:6
  norule 5!:5 < 'verb'
)
