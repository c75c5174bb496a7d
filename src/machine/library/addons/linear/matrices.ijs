NB. Common matrices, and simple operations on them.

NB. The determinant.
det =: -/ . *
NB. The matrix product.
mp =: +/ . *
NB. The main diagonal.
diag =: (< 0 1)&|:

NB. The identity matrix of order y.
idmat =: =/~@i.
NB. The matrix of order y with 1 on and above its diagonal.
utmat =: <:/~@i.
NB. The matrix of order y with 1 on and below its diagonal.
ltmat =: >:/~@i.
NB. The Hilbert matrix of order y, in rationals.
hilbertmat =: {{ % >: +/~ i. x: y }}
NB. The matrix with the diagonal y.
diagmat =: * idmat@#

NB. Exchanges rows i and j of y, where x is i , j.
rowswap =: {{ (x { y) (|. x)} y }}
NB. Multiplies row i of y by k, where x is i , k.
rowscale =: {{ (({: x) * ({. x) { y) ({. x)} y }}
NB. Adds k times row j of y to row i, where x is i , j , k.
rowshear =: 4 : 0
  'target source factor' =. x
  ((target { y) + factor * source { y) target} y
)

NB. x m powermod y is x to the power y, modulo m.
powermod =: {{ ^ m. m }}
NB. x m timesmod y is x times y, modulo m.
timesmod =: {{ * m. m }}
