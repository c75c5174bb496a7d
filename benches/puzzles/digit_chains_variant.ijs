NB. Tacit digit puzzles: happy numbers, Kaprekar steps, persistence and reverse-and-add palindromes.
digits =: 10&#.^:_1
happy =: 1 = (+/@:*:@digits)^:(-.@e.&1 4)^:_
kaprekar =: (\:~ -&(10&#.) /:~)@(10 10 10 10&#:)
steps =: <:@#@(kaprekar^:a:)
persistence =: 0:`(>:@$:@(*/)@digits)@.(>&9)
reverse =: |.&.digits
stubborn =: [: -. [: +./ [: (= reverse)"0 (+ reverse)^:(1 + i. 8)
work =: 3 : 0
  cheerful =. +/ happy"0 >: i. 3000
  descent =. +/ steps"0 ] 1000 + i. 3000
  lasting =. (i. >./) persistence"0 i. 7000
  cheerful , descent , lasting , +/ stubborn"0 ] 10 + i. 1000
)
