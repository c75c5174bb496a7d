NB. Orders nested lists of integers with a recursive comparison and a merge sort
seed =: 1
roll =: 3 : 'y | <. 256 %~ seed =: 2147483647 | 48271 * seed'

make =: 3 : 0
  if. (y = 0) +. (y < 4) *. 0 = roll 3 do. roll 6 return. end.
  items =. 0 $ a:
  for. i. 1 + roll 3 do. items =. items , < make y - 1 end.
)

isNumber =: 0 = L.
wrap =: ,@<^:isNumber

compare =: 4 : 0
  if. x *.&isNumber y do. * x - y return. end.
  a =. wrap x
  b =. wrap y
  for_i. i. a <.&# b do.
    if. r =. (i {:: a) compare i {:: b do. r return. end.
  end.
  * a -&# b
)

merge =: 4 : 0
  out =. 0 $ a:
  while. x *.&(*@#) y do.
    if. 0 >: x compare&(>@{.) y do.
      out =. out , {. x
      x =. }. x
    else.
      out =. out , {. y
      y =. }. y
    end.
  end.
  out , x , y
)

half =: <.@-:@#
mergeSort =: ]`((half {. ]) merge&$: half }. ])@.(1 < #)

work =: 3 : 0
  seed =: 1
  packets =. <@make"0 ] 1400 # 4
  pairs =. _2 compare&>/\ packets
  sizes =. #@(<S:0)@> mergeSort packets
  (+/ 1 + I. pairs < 0) , +/ sizes * i. # sizes
)
