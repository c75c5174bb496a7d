NB. Fermat pseudoprimes, coprime neighbours and digit sums over a range of odd numbers.
numbers =: 1000001 + +: i. 120000
NB. Squares and multiplies every number at once, one exponent bit at a time.
fermat =: 4 : 0
  result =. 1 #~ # y
  for_bit. |: #: <: y do.
    result =. y | (1 + bit * x - 1) * y | *: result
  end.
  result = 1
)
work =: 3 : 0
  two =. 2 fermat numbers
  three =. 3 fermat numbers
  digits =. 10 #.inv numbers
  reversed =. 10 #. |."1 digits
  (+/ two) , (+/ two ~: three) , (+/ 1 = numbers +. reversed) , +/ 0 = (+/"1 digits) | numbers
)
