NB. Finds which equations can be made true by inserting sums, products and digit joins.
scramble =: 1000003 | 49979687 + ] * 1000003 | 62089 * ]
join =: 4 : 'y + x * <. 10 ^ # ": y'
equation =: 3 : 0
  rolls =. scramble (10 * y) + i. 5 + 5 | y
  terms =. 2 + 29 | rolls
  total =. {. terms
  for_term. }. terms do. total =. total +`*`join@.(3 | term_index { rolls) term end.
  (": total + 0 = 4 | y) , ': ' , (": terms) , LF
)
input =: ; <@equation"0 i. 1200
NB. Undoing the last operation first rules out most branches at once.
solvable =: 1 : 0
:
  if. 1 = # y do. x = {. y return. end.
  last =. {: y
  if. x < last do. 0 return. end.
  if. 0 = last | x do.
    if. (<. x % last) m solvable }: y do. 1 return. end.
  end.
  if. m do.
    'front back' =. (0 , 10 100 {~ last > 9) #: x
    if. back = last do.
      if. front m solvable }: y do. 1 return. end.
    end.
  end.
  (x - last) m solvable }: y
)
work =: 3 : 0
  equations =. <@(0 ". -.&':');._2 input
  simple =. ({. 0 solvable }.)&> equations
  joined =. ({. 1 solvable }.)&> equations
  (+/ simple) , (+/ joined) , 1000000007 | +/ joined # {.&> equations
)
