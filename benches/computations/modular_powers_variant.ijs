NB. Raises 100,000 residues to large powers to find Fermat witnesses and quadratic residues, and takes divisors in common.
moduli =: 1000001 + 2 * i. 100000
power =: 1 : 0
:
  result =. 1
  for_bit. |: #: y do.
    result =. m | (m | *: result) * 1 + bit * x - 1
  end.
)
work =: 3 : 0
  fermat =. 2 (moduli power) <: moduli
  euler =. 1 = (>: i. 100000) (1000003 power) 100000 # 500001
  common =. moduli +. <: fermat
  longest =. >./ #;._1 ] 0 , euler
  (+/ 1 = fermat) , (+/ euler) , longest , (# ~. common) , +/ fermat
)
