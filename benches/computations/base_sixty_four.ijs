NB. Encodes 1,440,000 bytes as wrapped base 64 text, decodes it and takes an Adler checksum.
scramble =: 1000003 | 67867967 + ] * 1000003 | 21139 * ]
bytes =: a. {~ 256 | scramble i. 1440000
alphabet =: (a. {~ (65 + i. 26) , (97 + i. 26) , 48 + i. 10) , '+/'
encode =: 3 : 0
  letters =. , alphabet {~ (4 # 64) #: 256 #. _3 ]\ a. i. y
  , (_64 ]\ letters) ,. LF
)
decode =: 3 : ', a. {~ (3 # 256) #: 64 #. _4 ]\ alphabet i. y -. LF'
adler =: [: (65521 | +/ , {:) 1 + [: +/\ a. i. ]
work =: 3 : 0
  encoded =. encode bytes
  NB. The second round trip has a narrower range of bytes.
  same =. (bytes -: decode encoded) , (-: decode@encode) 960000 {. encoded
  (# encoded) , same , (+/ 'AB' E. encoded) , adler encoded
)
