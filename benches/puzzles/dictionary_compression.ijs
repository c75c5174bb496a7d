NB. Compresses text with a growing phrase table and expands it again
words =: ;: 'rain falls on the quiet hill and river runs under old stone bridge at night'
text =: ;:inv words {~ 90000 ?.@$ # words
alphabet =: ' ' , a. {~ 97 + i. 26

compress =: verb define
  n =. # alphabet
  trie =. (4096 , n) $ _1
  codes =. i. 0
  input =. alphabet i. y
  node =. {. input
  for_c. }. input do.
    next =. (< node , c) { trie
    if. next >: 0 do.
      node =. next
    else.
      codes =. codes , node
      if. n < 4096 do.
        trie =. n (< node , c)} trie
        n =. n + 1
      end.
      node =. c
    end.
  end.
  codes , node
)

expand =: verb define
  table =. ,&.> alphabet
  out =. last =. ({. y) {:: table
  for_code. }. y do.
    if. code < # table do. phrase =. code {:: table
    else. phrase =. last , {. last end.
    if. 4096 > # table do. table =. table , < last , {. phrase end.
    out =. out , phrase
    last =. phrase
  end.
  out
)

work =: verb define
  codes =. compress text
  (# text) , (# codes) , (+/ codes) , text -: expand codes
)
