NB. Laying out numbers and text.

NB. Each row of y, centred in the width x.
center =: {{ x {. (- (# y) + <. -: 0 >. x - # y) {. y =. dltb y }}"0 1
NB. Breaks text into lines of at most x characters.
fold =: foldtext
NB. x expandby spreads the items of y to where x has a 1, with the operand as the fill between.
expandby =: 1 : '#^:_1!.m'

NB. A table as text for a spreadsheet: tabs between its columns, and CRLF after each row.
clipfmt =: 3 : 0
  cells =. ,:^:(2 - #@$) <"0^:(0 = L.) y
  ; <@(CRLF ,~ TAB joinstring cell&.>)"1 cells
)
cell =. {{ if. 2 = 3!:0 y do. y else. '_-' charsub ": y end. }}
NB. Text from a spreadsheet as a table of boxed texts.
clipunfmt =: {{ (<;._2@(,&TAB));._2 fgets y }}

NB. Whole numbers as text, with each run of neighbours written first-last.
sqzint =: 3 : 0
  ',' joinstring (1 , 1 ~: 2 -~/\ , y) <@('-' joinstring [: ":&.> ~.@({. , {:));.1 , y
)

NB. A whole number as text, with a comma between each three digits.
xfmt =: {{ ((y < 0) # '_') , |. ',' joinstring _3 <\ |. ": | x: y }}"0
