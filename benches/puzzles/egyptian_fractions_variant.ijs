NB. Splits fractions greedily into unit fractions, and sums Bernoulli numbers and factorial digits.
unit =: %@>.@%
remainders =: (- unit)^:(0&<)^:a:
denominators =: [: % 2 -/\ remainders
proper =: [: ~.@; <@(%~ }.@i.)"0@(2x + i.)
digits =: "."0@":
bernoulli =: 3 : 0
  row =. 0 $ 0x
  for_index. i. y + 1 do.
    row =. row , % x: index + 1
    for_place. i. - index do.
      row =. ((place + 1) * -/ (place + 0 1) { row) place} row
    end.
  end.
  {. row
)
work =: 3 : 0
  splits =. <@denominators"0 proper 95
  longest =. >./ #&> splits
  widest =. >./ #@":@{:&> splits
  _1 x: longest , widest , (# ; splits) , (+/ digits | {. 2 x: bernoulli 120) , +/ digits ! 600x
)
