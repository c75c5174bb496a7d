NB. Enciphers a message with Playfair squares made from many keys and deciphers it again.
alphabet =: 'ABCDEFGHIKLMNOPQRSTUVWXYZ'
capitals =: (- 32 * 97&<: *. <:&122)&.(a.&i.)
clean =: (#~ e.&alphabet)@:({&('I' 74} a.))@:(a.&i.)@capitals
message =: 'Meet the ferry at noon, follow the narrow street past the mill, and keep all three letters hidden until the bell rings.'
words =: ;: 'harbour lantern juniper quartz meadow violet copper thistle walnut ember saddle orchard pigeon beacon falcon ginger hazel ivory kettle marble nutmeg oyster pebble'
keys =: , ,&.>/~ words
square =: [: ~. clean , alphabet"_
digraphs =: 3 : 0
  if. 0 = # y do. 0 2 $ '' return. end.
  if. =/ 2 $ 2 {. y , {. y do. (({. y) , 'X') , digraphs }. y
  else. (2 {. y) , digraphs 2 }. y end.
)
alongRow =: 5 | ] +"1 (0 , [)
downColumn =: 5 | ] +"1 (0 ,~ [)
opposite =: {."1@] ,. |.@:({:"1)@]
move =: alongRow`downColumn`opposite@.(1 i.~ =/@])
cipher =: {{ m {~ 5 #. x move"0 2 ] 5 5 #: m i. y }}
trial =: 3 : 0
  table =. square y
  plain =. digraphs clean message
  secret =. 1 (table cipher) plain
  (plain -: _1 (table cipher) secret) , +/ (* #\) alphabet i. , secret
)
work =: 3 : '+/ trial@> keys'
