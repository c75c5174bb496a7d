NB. Formats a table as delimited text, reads it back and validates check digits
n =: 105000
table =: (n , 3) ?.@$ 100000000
work =: 3 : 0
  spaced =. , (9 ": table) ,. LF
  squeezed =. spaced #~ -. '  ' E. spaced
  text =. (squeezed = ' ')} squeezed ,: ','
  lengths =. #;._2 text
  fields =. (text e. ',' , LF) <;._2 text
  fields =. fields -. a:
  values =. 0 ". > fields
  digits =. (8 # 10) #: values
  doubled =. digits *"1 ] 8 $ 2 1
  valid =. 0 = 10 | +/"1 doubled - 9 * doubled > 9
  (# text) , (<./ lengths) , (values -: , table) , (+/ valid) , # ~. 4 {."1 > fields
)
