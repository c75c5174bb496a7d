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
