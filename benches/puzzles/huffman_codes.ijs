NB. Builds Huffman trees as nested boxes, encodes short messages and decodes them bit by bit.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
messages =: a. {~ 64 + <. %: 1600 | scramble i. 60 600
tree =: 3 : 0
  weights =. #/.~ y
  nodes =. <"0 ~. y
  while. 1 < # nodes do.
    order =. /: weights
    weights =. (2&}. , +/@(2&{.)) order { weights
    nodes =. (2&}. , <@(2&{.)) order { nodes
  end.
  > {. nodes
)
codes =: 4 : 0
  if. 0 = L. y do. ,: y ; x
  else. ((x , 0) codes 0 {:: y) , (x , 1) codes 1 {:: y end.
)
decode =: 4 : 0
  output =. ''
  node =. x
  for_bit. y do.
    node =. bit {:: node
    if. 0 = L. node do.
      output =. output , node
      node =. x
    end.
  end.
  output
)
roundTrip =: 3 : 0
  root =. tree y
  'letters patterns' =. <"1 |: (0 $ 0) codes root
  bits =. ; patterns {~ (; letters) i. y
  (# bits) , (+/ bits) , (L. root) , y -: root decode bits
)
work =: 3 : '+/ roundTrip"1 messages'
