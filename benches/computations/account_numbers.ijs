NB. Validates 100,000 fixed-width payment records by check digits, masks them and totals the amounts.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
digits =: '0123456789'
index =: i. 100000
cards =: digits {~ 100000 12 $ 10 | scramble i. 1200000
cards =: cards ,. digits {~ (4 # 10) #: 7 * index
countries =: (_2 ]\ 'DEFRNLESITPTBE') {~ 7 | scramble 5 * index
records =: countries ,. cards ,. digits {~ (2 # 10) #: scramble 3 + index
doubled =: 0 2 4 6 8 1 3 5 7 9
audit =: 3 : 0
  number =. digits i. (2 + i. 16) {"1 y
  alternate =. 16 $ 1 0
  valid =. 0 = 10 | +/"1 (alternate #"1 number { doubled) ,. (-. alternate) #"1 number
  remainder =. 97 | 10 #. number
  amount =. 0 ". _2 {."1 y
  country =. 2 {."1 y
  masked =. '*' (6 + i. 8)}"1 y
  totals =. (country +//. valid * amount) /: ~. country
  (+/ valid) , (+/ 1 = remainder) , (# ~. masked) , totals
)
NB. Swapping two neighbouring digits imitates a typing slip.
work =: 3 : '(audit records) + audit (< 11 12) C."1 records'
