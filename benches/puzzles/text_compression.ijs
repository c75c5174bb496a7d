NB. Compresses a text with an LZW dictionary, restores it and sizes a Huffman code for it.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
phrases =: ;: 'the river runs under an old stone bridge while swallows turn above quiet fields'
text =: ;:inv phrases {~ (# phrases) | 37 noise 1500
compress =: 3 : 0
  table =. ,&.> <"0 ~. y
  codes =. i. 0
  current =. ''
  for_letter. y do.
    if. table e.~ < longer =. current , letter do. current =. longer
    else.
      codes =. codes , table i. < current
      table =. table , < longer
      current =. , letter
    end.
  end.
  codes , table i. < current
)
expand =: 4 : 0
  table =. ,&.> <"0 x
  result =. previous =. ({. y) {:: table
  for_code. }. y do.
    if. code < # table do. entry =. code {:: table else. entry =. previous , {. previous end.
    table =. table , < previous , {. entry
    result =. result , previous =. entry
  end.
  result
)
huffman =: 0:`((+/@(2&{.) ([ + $:@,) 2&}.)@/:~)@.(1 < #)
work =: 3 : 0
  codes =. compress text
  (# codes) , (+/ codes) , (text -: (~. text) expand codes) , huffman #/.~ text
)
