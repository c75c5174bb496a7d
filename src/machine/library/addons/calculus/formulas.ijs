NB. Formulas in one variable, and their algebra.
NB.
NB. A formula is a sum: a table with a row of coefficient ; factors for each term. The factors are a
NB. table with a row of base ; exponent for each. A base is empty for the variable, or else is
NB. function ; formula, where the function is an atomic representation and ] only groups.
NB. Like terms and like factors are collected, which keeps derivatives of a high order small. Powers
NB. of sums are not multiplied out, since that would lose digits near their roots.

NB. The formula for a number. Integers become extended, so that a quotient of two is exact.
constantformula =. {{ collected ,: (x:^:(1 4 e.~ 3!:0) y) ; < 0 2 $ a: }}
NB. The formula for the base x to the power y.
factorformula =. {{ ,: 1x ; < ,: x ; y }}
variableformula =. '' factorformula 1x

NB. Whether a formula lacks the variable, and if so its value.
isconstant =. {{ 0 = +/ #@> {:"1 y }}
constantof =. {{ +/ > {."1 y }}
NB. Whether a number is an integer.
isintegral =. {{ (y = <. y) *. (y = + y) *. _ > | y }}

NB. Of a table of number ; thing: a row for each different thing whose numbers do not add up to 0.
collected =. 3 : 0
  if. 0 = # y do. 0 2 $ a: return. end.
  things =. {:"1 y
  totals =. (things i.!.0 things) +&.>//. {."1 y
  (totals ~: < 0) # totals ,. ~.!.0 things
)

formulaplus =. collected@,
formulaminus =. formulaplus _1&scaled
formulatimes =. multipliedout&grouped
formuladivide =. formulatimes raised&_1x

NB. The formula y times the number x.
scaled =. {{ (constantformula x) multipliedout y }}
NB. The sum of the products of each term of x with each of y.
multipliedout =. 4 : 0
  if. 0 = x *&# y do. 0 2 $ a: else. collected ,/ x termproduct"1/ y end.
)
termproduct =. *&.>&{. , <@(/:~)@(collected&.:(|."1))@;@,&{:

NB. A formula as at most one term.
grouped =. {{ if. 1 < # y do. ((, ']') ; < y) factorformula 1x else. y end. }}

NB. The formula x to the power of the number y.
raised =. 4 : 0
  if. isconstant x do. constantformula (constantof x) ^ y
  elseif. y = 0 do. constantformula 1
  elseif. y = 1 do. x
  elseif. isintegral y do.
    'coefficient factors' =. {. grouped x
    ,: (coefficient ^ y) ; < ({."1 factors) ,. y&*&.> {:"1 factors
  elseif. x -: variableformula do. '' factorformula y
  NB. The root of a product need not be the product of the roots.
  else. ((, ']') ; < x) factorformula y end.
)

NB. The formula x to the power of the formula y.
formulapower =. 4 : 0
  if. isconstant y do. x raised constantof y
  else. (^`'') formulaapplied y formulatimes (^.`'') formulaapplied x end.
)

NB. The function in the gerund x, of the formula y.
formulaapplied =. 4 : 0
  if. isconstant y do. constantformula x`:6 constantof y else. (({. x) , < y) factorformula 1x end.
)

NB. The polynomial x, which is as for p., of the formula y.
formulapolynomial =. 4 : 0
  if. L. x do.
    'multiplier roots' =. _2 {. 1 ; x
    if. 1 < # $ roots do. norule 'a polynomial that is given by its exponents' end.
    result =. constantformula {. multiplier
    for_root. , roots do. result =. result formulatimes y formulaminus constantformula root end.
  else.
    if. 1 < # $ x do. norule 'a table of polynomials' end.
    result =. constantformula 0
    for_coefficient. , x do.
      result =. result formulaplus coefficient scaled y raised x: coefficient_index
    end.
  end.
  result
)

norule =. {{ ('domain error: calculus has no rule for ' , y) dbsig 3 }}
