NB. Sends bytes through an interleaved Hamming code with bursts of noise and corrects the errors.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
message =: a. {~ 256 | 2999 scramble i. 100000
generator =: (= i. 4) ,. #: 3 5 6 7
check =: #: 3 5 6 7 4 2 1
noise =: 0 < 3 +/\ 0 = 211 | 8111 scramble i. 1400002
work =: 3 : 0
  nibbles =. _4 ]\ , (8 # 2) #: a. i. message
  sent =. , |: 2 | nibbles +/ . * generator
  received =. |: 7 200000 $ sent ~: noise
  syndromes =. #. 2 | received +/ . * check
  corrected =. received ~: syndromes =/ #. check
  decoded =. a. {~ _8 #.\ , 4 {."1 corrected
  (+/ noise) , (+/ 0 ~: syndromes) , (+/ decoded ~: message) , +/ a. i. decoded
)
