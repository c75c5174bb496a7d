NB. How a table is laid out as text. A layout is a separator, or separator ; quote. The quote is one
NB. character, or one that opens and one that closes; with none, nothing is quoted.

NB. The separator and the quotes that a layout asks for. There are two quotes or none.
dsvlayout =. 3 : 0
  'separator marks' =. ,&.> 2 {. , boxopen y
  'the separator and the quote must be text' assert (separator , marks) e. a.
  'a layout needs a separator, and at most two quotes' assert (0 < # separator) , 3 > # marks
  letters =. (~. separator) , (~. marks) , CRLF
  'the separator, the quote and the line ending must differ' assert ~: letters
  separator ; (2 * * # marks) $ marks
)
dsvusual =. TAB ; '"'

NB. Applies u inside those of the boxes y where x has a 1.
dsvchanged =. {{ (u&.> x # y) (I. x)} y }}
NB. Which of the boxed texts y hold any of the characters x.
dsvholding =. {{ 1 (((; y) e. x) # I. #@> y)} (# y) # 0 }}
