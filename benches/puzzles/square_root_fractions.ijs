NB. Periods of continued fractions of square roots and the equations they solve
root =: <.@%:
nonSquares =: (#~ ] ~: *:@root)@(2 + i.)

NB. The state is offset, divisor and term.
advance =: {{
  'p q a' =. y
  p =. (a * q) - p
  q =. <. (x - *: p) % q
  p , q , <. (p + root x) % q
}}

period =: {{
  state =. 0 1 , root y
  terms =. ''
  whilst. 1 ~: 1 { state do.
    state =. y advance state
    terms =. terms , {: state
  end.
  terms
}}

odd =: 2 | #
convergent =: (+ %)/@:x:
numerator =: {.@(2&x:)
solution =: numerator@convergent@(root , }:@(,~^:odd)@period)
digitSum =: +/@:("."0)@":

work =: {{
  odds =. +/ odd@period"0 nonSquares 6000
  ds =. nonSquares 1500
  xs =. solution"0 ds
  odds , (ds {~ xs i. >./ xs) , +/ digitSum"0 xs
}}
