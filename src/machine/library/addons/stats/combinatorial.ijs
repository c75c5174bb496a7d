NB. Choices and orders.

NB. Every choice of x of the numbers i. y, one to a row, in order. With no x, of all y.
comb =: $:~ : (4 : 0)"0
  'comb needs whole numbers that are not negative' assert (= |@<.) x , y
  if. x > y do. i. 0 , x return. end.
  choices =. i. 1 0
  NB. Columns are added on the left. A first number goes with the last rows so far: those above it.
  for_width. i. x do.
    firsts =. (x - >: width) + i. >: y - x
    counts =. width ! y - >: firsts
    choices =. ; firsts ,.&.> (- counts) {.&.> < choices
  end.
  choices
)
NB. As comb, but a number may be chosen more than once.
combrep =: $:~ : {{ (x comb 0 >. x + y - 1) -"1 i. x }}"0
NB. Every order of the numbers i. y, one to a row. Given x, every order of each row of x comb y.
perm =: {{ (i. ! y) A. i. y }} : {{ ,/ (perm x) {"_ 1 x comb y }}"0
NB. Every list of x of the numbers i. y, with repeats, one to a row. With no x, lists of y.
permrep =: $:~ : ({{ (x # y) #: i. y ^ x }}"0)
