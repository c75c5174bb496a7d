NB. Counts Lychrel candidates, happy numbers and odd square root periods, and sums big digits.
digits =: "."0@":
mirror =: [: ". 'x' ,~ |.@":
palindrome =: (-: |.)@":
lychrel =: -.@(+./)@:(palindrome"0)@}.@((+ mirror)^:(<25))@x:
happy =: 1 = (+/@:*:@digits)^:(-.@e.&1 4)^:_
period =: 3 : 0
  root =. <. %: y
  if. y = *: root do. 0 return. end.
  'offset divisor term length' =. 0 1 , root , 0
  whilst. term ~: +: root do.
    offset =. offset -~ divisor * term
    divisor =. <. divisor %~ y - *: offset
    term =. <. divisor %~ root + offset
    length =. >: length
  end.
  length
)
work =: 3 : 0
  powers =. >./ , +/@digits@^"0/~ 60x + i. 25
  (+/ lychrel"0 >: i. 1200) , (+/ happy"0 >: i. 5000) , (+/ 2 | period"0 >: i. 3000) , powers
)
