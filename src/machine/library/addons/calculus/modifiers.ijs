NB. Derivatives, integrals and series of verbs. The locale jcalculus inherits these names from z, and
NB. u. finds the caller's names even from there.

NB. u deriv n is the verb that is the nth derivative of u, or its integral if n is negative.
deriv =: 2 : 0
  if. 0 = checkedorder n do. u return. end.
  fixed =. u. f.
  (n derivedverb 5!:1 < 'fixed')`:6"0
)

NB. u pderiv n y gives the partial derivatives of order n. For order 1, item i is the rate at which
NB. u y changes with atom i of y.
pderiv =: 2 : 0
  if. 0 = checkedorder n do. u. y return. end.
  fixed =. u. f.
  verb =. 5!:1 < 'fixed'
  isscalar =. (1 = L. verb) *. 0 = {. fixed b. 0
  if. (n < 0) +. isscalar *. hasrule verb do. fixed deriv n y
  elseif. isscalar *. 0 < # $ y do. fixed pderiv n"0 y
  elseif. (hasrule verb) *. y -:&$ u. y do. n diagonalslopes fixed deriv n y
  else. (n ; y) estimateslopes u.@(($ y)&$)"1 n estimatepoints y end.
)

NB. x u sslope n y is the nth forward difference of u at y with the step x, divided by x ^ n.
sslope =: 2 : 0
:
  if. 0 > checkedorder n do. 'domain error: the order of a slope must not be negative' dbsig 3 end.
  fixed =. u. f.
  sizes =. x + 0 * y
  if. 0 e. (# $ y) , {. fixed b. 0 do. points =. y + sizes */ i. >: n
  else. points =. y +"(# $ y) sizes * (i. >: n) */"(1 , # $ y) (i. $ y) =/ i. $ y end.
  values =. u."((# $ points) - >: # $ sizes) points
  sizes forwardslope"(0 , (# $ values) - # $ sizes) values
)

NB. u taylor y is the coefficient of each power y in the series of u about 0.
taylor =: 1 : 0
  fixed =. u. f.
  verb =. 5!:1 < 'fixed'
  (hasexact verb , < y) writenumber > verb seriesof y
)

NB. u wtaylor y is that times ! y: the derivative of each order y at 0.
wtaylor =: 1 : 0
  fixed =. u. f.
  verb =. 5!:1 < 'fixed'
  (hasexact verb , < y) writenumber (verb seriesof y) *&> ! x: y
)

checkedorder =. 3 : 0
  if. -. 1 -: isintegral :: 0: y do. 'domain error: the order must be one whole number' dbsig 3 end.
  y
)

hasrule =. 1:@formulaof :: 0:

NB. The partial derivatives of order x of a verb that treats each atom alone, from its derivatives y.
diagonalslopes =. 4 : 0
  count =. # , y
  places =. count #. (>: x) #"0 i. count
  (; (>: x) # < $ y) $ (, y) places} (*/ (>: x) # count) # 0
)
