NB. The rules of differentiation and integration, on formulas.

NB. The functions that a formula may hold, each beside its derivative.
functionslopes =. 3 : 0 ''
  circular =. (1&o.)`(2&o.) , (2&o.)`(-@(1&o.)) ,: (3&o.)`(%@*:@(2&o.))
  hyperbolic =. (5&o.)`(6&o.) , (6&o.)`(5&o.) ,: (7&o.)`(%@*:@(6&o.))
  arcs =. (_1&o.)`(%@(0&o.)) , (_2&o.)`(-@%@(0&o.)) ,: (_3&o.)`(%@>:@*:)
  ]`1: , ^`^ , ^.`% , circular , hyperbolic , arcs
)

NB. Functions, each beside its integral.
functionintegrals =. 3 : 0 ''
  circular =. (1&o.)`(-@(2&o.)) , (2&o.)`(1&o.) ,: (3&o.)`(-@^.@(2&o.))
  ^`^ , ^.`((] * ^.) - ]) , circular , (5&o.)`(6&o.) , (6&o.)`(5&o.) ,: (7&o.)`(^.@(6&o.))
)

differentiated =. 3 : 0
  NB. Many terms share a base, whose slope is worked out once.
  bases =. ~.!.0 {."1 ; (< 0 2 $ a:) , {:"1 y
  slopes =. baseslope&.> bases
  terms =. 0 2 $ a:
  for_term. y do.
    for_factor. > {: term do.
      'base exponent' =. factor
      lowered =. term termproduct exponent ; < ,: base ; _1x
      terms =. terms , (,: lowered) multipliedout (bases i.!.0 < base) {:: slopes
    end.
  end.
  collected terms
)

NB. The chain rule.
baseslope =. 3 : 0
  if. 0 = # y do. constantformula 1 return. end.
  ((functionslopes lookedup y) readverb }. y) multipliedout differentiated > {: y
)

integrated =. 3 : 0
  terms =. 0 2 $ a:
  for_term. expanded y do. terms =. terms , termintegral term end.
  collected terms
)

termintegral =. 3 : 0
  'coefficient factors' =. y
  isvariable =. a: = {."1 factors
  power =. +/ > isvariable # {:"1 factors
  others =. (-. isvariable) # factors
  if. 0 = # others do. integral =. variableformula powerintegral power
  elseif. (1 = # others) *. power = 0 do. integral =. factorintegral {. others
  elseif. (power ~: _1) *. others -: > {: {. ^.`'' formulaapplied variableformula do.
    NB. By parts.
    logarithm =. (,: 1x ; < others) formulaminus constantformula % >: x: power
    integral =. (variableformula powerintegral power) multipliedout logarithm
  else. norule 'the integral of this product' end.
  coefficient scaled integral
)

NB. The integral of a power, or of a function, of a straight line.
factorintegral =. 3 : 0
  'base exponent' =. y
  slope =. differentiated > {: base
  if. (0 = # slope) +. -. isconstant slope do. norule 'the integral of this composition' end.
  if. ({. base) e. ]`'' do. integral =. (> {: base) powerintegral exponent
  elseif. ({. base) e. ^`'' do. integral =. (% exponent) scaled base factorformula exponent
  elseif. (exponent = 1) *. ({. base) e. {."1 functionintegrals do.
    integral =. (functionintegrals lookedup base) readverb }. base
  else. norule 'the integral of this function' end.
  (% constantof slope) scaled integral
)

NB. The integral of the formula x to the power y, with respect to that formula.
powerintegral =. 4 : 0
  if. y = _1 do. ^.`'' formulaapplied x else. (% y + 1x) scaled x raised y + 1x end.
)

NB. A formula with its whole powers of sums multiplied out.
expanded =. 3 : 0
  terms =. 0 2 $ a:
  for_term. y do.
    product =. constantformula > {. term
    for_factor. > {: term do.
      'base exponent' =. factor
      if. (({. base) e. ]`'') *. (isintegral exponent) *. 0 < 9 o. exponent do.
        product =. (expanded > {: base)&multipliedout^:exponent product
      else. product =. product multipliedout base factorformula exponent end.
    end.
    terms =. terms , product
  end.
  collected terms
)

NB. The verb that is the derivative of order x of the verb y, or its integral if x is negative.
derivedverb =. 4 : 0
  formula =. formulaof y
  for. i. | x do. formula =. differentiated`integrated@.(x < 0) formula end.
  (hasexact y) writeformula formula
)

NB. The boxed Taylor coefficients of the verb x for the powers y, exact as far as they can be.
seriesof =. 4 : 0
  if. -. *./ , (isintegral y) *. y = | y do.
    'domain error: the powers of a series are whole numbers from 0' dbsig 3
  end.
  formula =. formulaof x
  coefficients =. 0 $ a:
  for_power. i. >: >./ 0 , , y do.
    if. power do. formula =. (% x: power) scaled differentiated formula end.
    coefficients =. coefficients , < (1 writeformula formula)`:6 ] 0x
  end.
  if. -. *./ (_ > |)@> coefficients do. norule 'a series with a division by 0 or an infinity at 0' end.
  y { coefficients
)
