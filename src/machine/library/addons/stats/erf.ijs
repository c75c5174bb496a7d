NB. The error function, on which normal probabilities rest.

NB. The error function.
erf =: {{ if. 2 > | y do. series y else. (* y) * -. fraction | y end. }}"0
NB. One minus the error function, with all its digits even where that is tiny.
erfc =: {{ if. 2 > y do. -. erf y else. fraction y end. }}"0

NB. Near zero, a series whose terms all have one sign.
series =. {{ (2 * y * ^ - *: y) * (%: % 1p1) * +/ */\ 1 , (2 * *: y) % 3 + +: i. 60 }}
NB. Far from zero, a continued fraction for erfc.
fraction =. 3 : 0
  if. y > 30 do. 0 return. end.
  (^ - *: y) % (%: 1p1) * (y + %)/ (-: >: i. 200) , y
)
