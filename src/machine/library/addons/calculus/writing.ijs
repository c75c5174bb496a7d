NB. From formulas to verbs, as boxed atomic representations.
NB.
NB. x says whether the numbers are to stay extended and rational. If not, fractions are written as
NB. divisions, so that the result is exact just when the argument is.

NB. Whether a verb has an extended or rational number in it.
hasexact =. {{ +./ (3!:0 S:0 y) e. 64 128 }}

writeformula =. 4 : 0
  if. 0 = # y do. {. 0"0`'' return. end.
  divisor =. *./ denominatorof@> {."1 y
  if. x +. (divisor = 1) +. divisor > 2 ^ 53 do. +`'' writeinsert x writeterm"1 y return. end.
  y =. divisor scaled y
  NB. A constant has to take its type from the argument, as a polynomial does.
  if. isconstant y do. whole =. ((x writenumber constantof y)&p.)`''
  else. whole =. x writeformula y end.
  (%&(x writenumber divisor))`'' writeatop whole
)

writeterm =. 4 : 0
  'coefficient factors' =. y
  coefficient =. x writenumber coefficient
  isbelow =. (0 > 9&o.)@> {:"1 factors
  if. *./ isbelow do. above =. {. coefficient"0`''
  elseif. coefficient =!.0 (1) do. above =. x writeproduct factors #~ -. isbelow
  else. above =. (coefficient&*)`'' writeatop x writeproduct factors #~ -. isbelow end.
  if. -. +./ isbelow do. above return. end.
  %`'' writeinsert above , x writeproduct ({. , -&.>@{:)"1 isbelow # factors
)

writeproduct =. {{ *`'' writeinsert x writefactor"1 y }}

writefactor =. 4 : 0
  'base exponent' =. y
  if. # base do. verb =. ({. base) writeatop x writeformula > {: base else. verb =. {. ]`'' end.
  degree =. denominatorof exponent
  if. degree = 2 do. verb =. %:`'' writeatop verb
  elseif. degree > 2 do. verb =. ((x writenumber degree)&%:)`'' writeatop verb end.
  power =. x writenumber exponent * degree
  if. power = 1 do. verb
  elseif. power = 2 do. *:`'' writeatop verb
  else. (^&power)`'' writeatop verb end.
)

writenumber =. {{ if. x +. -. (3!:0 y) e. 64 128 do. y else. x:^:_1 y end. }}
denominatorof =. {{ if. 128 = 3!:0 y do. {: 2 x: y else. 1x end. }}

NB. The verb x on the result of the verb y.
writeatop =. 4 : 0
  verbs =. (x , y) -. ]`''
  if. 2 = # verbs do. < '@:' ; < verbs else. {. verbs , ]`'' end.
)

NB. Forks that put the dyad x between the verbs y. They are halved, so as not to nest deeply.
writeinsert =. 4 : 0
  if. 1 = # y do. {. y return. end.
  half =. <. -: # y
  < (, '3') ; < (x writeinsert half {. y) , x , x writeinsert half }. y
)
