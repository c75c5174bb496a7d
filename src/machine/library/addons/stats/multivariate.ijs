NB. How variables go together. A variable is a list, or a column of a table.

NB. The sum of the products of the deviations of x and of y. With no x, y is paired with itself.
spdev =: $:~ : {{ (0 |: dev y) +/ . * dev x }}
NB. The covariance of samples.
cov =: spdev % <:@#@]
NB. The covariance of whole populations.
covp =: spdev % #@]
NB. The correlation, from _1 to 1.
corr =: $:~ : (spdev % %:@(*/~&ssdev))

NB. The coefficients of the polynomial of degree x that best fits y, a row of inputs over a row of
NB. outputs.
lsfit =: {{ ({: y) %. ({. y) ^/ i. >: x }}

NB. The values at x of the broken line through y, a row of ascending inputs over a row of outputs.
interpolate =: 4 : 0
  'inputs outputs' =. y
  'a line needs at least two points' assert 1 < # inputs
  piece =. (}. }: inputs) Idotr x
  slopes =. outputs %&(2 -~/\ ]) inputs
  (piece { outputs) + (piece { slopes) * x - piece { inputs
)

NB. A report on the least-squares fit of the list y to a constant and the list, or the columns, x.
regression =: 4 : 0
  design =. 1 ,. x
  'a regression needs more observations than coefficients' assert >/ $ design
  weights =. %. design
  coefficients =. weights +/ . * y
  fitted =. design +/ . * coefficients
  squares =. (ssdev fitted) , (+/ *: y - fitted) , ssdev y
  freedoms =. (, +/) (<:@{: , -/) $ design
  'explained residual' =. means =. }: squares % freedoms
  errors =. %: residual * +/"1 *: weights
  terms =. 15j0 15j5 15j5 12j2 ": (i. # errors) ,. coefficients ,. errors ,. coefficients % errors
  sources =. (> ;: 'Regression Error Total') ,. 5j0 15j5 ": freedoms ,. squares
  sources =. sources ,. (3 {. 15j5 ": ,. means) ,. 3 {. ,: 12j2 ": explained % residual
  quality =. 12j5 ": ,. (%: residual) , ({. % {:) squares
  report =. '             Var.       Coeff.         S.E.           t' , terms , ' '
  report =. report , '  Source     D.F.        S.S.          M.S.           F' , sources , ' '
  report , ('S.E. of estimate' ,: 'Corr. coeff. squared') ,. quality
)
