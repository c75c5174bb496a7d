NB. Amortises 100,000 loans in whole cents for three years and totals the interest by grade.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
index =: i. 100000
principal =: 500000 + 40 * scramble index
grade =: 7 | scramble 300000 + index
rate =: 325 + (110 * grade) + 90 | scramble 500000 + index
term =: 24 36 60 120 240 {~ 5 | scramble 700000 + index
annuity =: {{ monthly % 1 - (1 + monthly =. x % 120000) ^ - y }}
work =: 3 : 0
  NB. A quote is rounded up to a whole currency unit.
  payment =. 100 * >. 0.01 * principal * rate annuity term
  balance =. principal
  earned =. 0
  for_month. i. 36 do.
    interest =. <. 120000 %~ 60000 + balance * rate
    balance =. 0 >. balance + interest - payment
    earned =. earned + interest
  end.
  (+/ balance) , (+/ 0 = balance) , (grade +//. earned) /: ~. grade
)
