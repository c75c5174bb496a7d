NB. Evenly spaced numbers, and rounding.

NB. For first , last , step: the numbers from first up or down to last. The step is 1 if left out.
range =: 3 : 0"1
  'range needs first and last, and may have a step' assert (# y) e. 2 3
  'first last step' =. 3 {. y , 1
  'the step of a range must not be 0' assert step ~: 0
  first + (* last - first) * (| step) * i. >: <. | (last - first) % step
)
NB. The list y with each gap divided into x equal steps, or two if there is no x.
linsert =: 2&$: : {{ (, (}: y) + (2 -~/\ y) */ (i. x) % x) , {: y }}

NB. The nearest whole number. A half goes up.
roundint =: <.@(0.5&+)
NB. The nearest multiple of x, or of 1 if there is no x. A half goes up.
round =: 1&$: : ([ * roundint@%~)
NB. The nearest multiple of x that is at or above y.
roundup =: |@[ * >.@(% |)~
NB. The nearest multiple of x that is at or below y.
rounddown =: |@[ * <.@(% |)~
NB. As round, but a half goes to the even multiple.
roundbanker =: 1&$: : {{ x * up - (2 | up) * (y % x) = _0.5 + up =. roundint y % x }}
NB. As round, but moves some numbers the other way, so that the total is the rounded total.
rounddist =: 1&$: : {{ ($ y) $ 2 -~/\ 0 , x round +/\ , y }}
NB. Makes 0 of each real or imaginary part that is smaller than x, or than 1e_10 if there is no x.
clean =: 3 : 0
  1e_10 clean y
:
  if. 32 = 3!:0 y do. x clean&.> y
  elseif. 16 = 3!:0 y do. (x clean 9 o. y) j. x clean 11 o. y
  elseif. do. y * x <: | y end.
)

NB. The digits of y in the base x.
baserep =: #.^:_1
NB. For each y, the index of the last of the ascending numbers x that is not above it, or _1.
groupndx =: {{ <: (# x) - (- |. x) I. - y }}
NB. The list that starts as y does, and goes on with the one before times an x, plus the next y.
recur =: 4 : 0
  factors =. (0 >. <: # y) $ x
  for_place. i. # factors do.
    y =. (((>: place) { y) + (place { factors) * place { y) (>: place)} y
  end.
  y
)
NB. A row for each different value in column x of the table y, ascending, with the other columns
NB. summed.
colsum =: 4 : 0
  keys =. x {"1 y
  ((~. keys) x}"0 1 keys +//. y) /: ~. keys
)
NB. Seeds the random numbers from the clock, and gives the seed.
randomize =: {{ seed [ 9!:1 seed =. >: <. 2147483646 | 1000 * 0 12 31 24 60 60 #. 6!:0 '' }}
