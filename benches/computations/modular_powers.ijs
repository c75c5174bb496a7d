NB. Quadratic residues, inverses and common divisors for 150,000 numbers modulo a prime.
modulus =: 998244353
numbers =: >: (modulus - 1) | (* 7 + 31 * ]) 100003 + 17 * i. 150000
times =: modulus | *
power =: 4 : 0
  result =. 1
  for_bit. #: y do.
    result =. times~ result
    if. bit do. result =. result times x end.
  end.
  result
)
work =: 3 : 0
  squares =. 1 = numbers power <. -: modulus - 1
  inverses =. numbers power modulus - 2
  divisors =. numbers +. inverses
  digits =. +/"1 (9 # 10) #: inverses
  (+/ squares) , (+/ 1 = numbers times inverses) , (+/ divisors) , +/ digits * squares
)
