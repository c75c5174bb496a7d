NB. Deduces the wiring of scrambled seven-segment displays and adds up their readings.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
shapes =: ;: 'abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg'
entry =: 3 : 0
  wires =. (5040 | y) A. 'abcdefg'
  lit =. (wires {~ 'abcdefg'&i.)&.> shapes
  (;:^:_1 (y A. lit) , (< , '|') , |.&.> lit {~ (4 # 10) #: y) , LF
)
notes =: ; <@entry"0 scramble i. 8000
NB. Length and overlap with the one and the four identify every digit.
sized =: ] {::~ [ i.~ #&>@]
overlap =: +/@e.
signatures =: 4 : 0
  (# , overlap&(2 sized x) , overlap&(4 sized x))@> y
)
known =: signatures~ shapes
decode =: [: (known i. 10&{. signatures _4&{.) [: <;._1 ' '&,
work =: 3 : 0
  readings =. decode;._2 notes
  (+/ , readings e. 1 4 7 8) , +/ 10 #. readings
)
