NB. Hexadecimal, Unicode, line endings and bytes.

NB. Hexadecimal text from numbers.
hfd =: '0123456789abcdef' {~ 16 #.^:_1 ]
NB. Numbers from hexadecimal text.
dfh =: (16 #. 16 | '0123456789abcdef0123456789ABCDEF' i. ]) :. hfd

NB. UTF-8 text as Unicode characters, unless it is all ASCII.
ucp =: 7&u:
NB. UTF-8 text as Unicode characters, always.
uucp =: u:@(7&u:)
NB. How many characters UTF-8 text has.
ucpcount =: #@(7&u:)
NB. Unicode characters as UTF-8 text.
utf8 =: 8&u:
NB. Whether y is well-formed UTF-8.
isutf8 =: (2 = 3!:0) *. 1:@(7&u:) :: 0:

NB. Ends each line with a line feed, whatever ended it before.
toJ =: {{ y rplc CRLF ; LF ; CR ; LF }}
NB. Ends each line with a carriage return and a line feed.
toCRLF =: {{ (toJ y) rplc LF ; CRLF }}
NB. Ends each line as this computer does.
toHOST =: ]`toCRLF@.IFWIN

NB. Converts between integers and bytes.
ic =: 3!:4
NB. Converts between floats and bytes.
fc =: 3!:5

NB. What 3!:0 gives for Booleans.
JB01 =: 1
NB. What 3!:0 gives for bytes.
JCHAR =: 2
NB. What 3!:0 gives for integers.
JINT =: 4
NB. What 3!:0 gives for floats.
JFL =: 8
NB. What 3!:0 gives for complex numbers.
JCMPX =: 16
NB. What 3!:0 gives for boxes.
JBOXED =: 32
NB. What 3!:0 gives for symbols.
JSB =: 65536
NB. What 3!:0 gives for two-byte characters.
JCHAR2 =: 131072
NB. What 3!:0 gives for four-byte characters.
JCHAR4 =: 262144

NB. Colours, as integers, with red and blue exchanged.
fliprgb =: (256 #. 0 3 2 1 { 256 256 256 256 #: ])"0
NB. The opacity of colours: the byte above red, green and blue.
getalpha =: 255 (17 b.) _24 (33 b.) ]
NB. Colours with the opacity x, or 255, as signed 32-bit numbers: negative from 128 up.
setalpha =: 255&$: : ((_32 (34 b.) 56 (33 b.) [) (23 b.) 16bffffff (17 b.) ])
