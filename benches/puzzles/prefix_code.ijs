NB. Builds a Huffman code for a message, then encodes and decodes it.
message =: a. {~ 32 + */"1 >: ?. 100000 2 $ 9 10

grow =: 4 : 0
  while. 1 < # x do.
    order =. /: x
    x =. (2&}. , +/@(2&{.)) order { x
    y =. (2&}. , <@(2&{.)) order { y
  end.
  > {. y
)

table =: 4 : 0
  if. 0 = L. y do. ,: y ; x return. end.
  ((x , 0) table > {. y) , (x , 1) table > {: y
)

decode =: 4 : 0
  out =. ''
  node =. x
  for_bit. y do.
    node =. > bit { node
    if. 32 ~: 3!:0 node do.
      out =. out , node
      node =. x
    end.
  end.
  out
)

work =: 3 : 0
  tree =. (#/.~ message) grow <"0 ~. message
  'symbols codes' =. <"1 |: (i. 0) table tree
  bits =. ; codes {~ (; symbols) i. message
  back =. tree decode bits
  (# codes) , (# bits) , (+/ bits) , back -: message
)
