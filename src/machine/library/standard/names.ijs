NB. Listing, showing and erasing names. These work on their caller's locale, so where one uses
NB. another it fixes it with f., which keeps it from running in z.

NB. The part of speech of each boxed name: 0 noun, 1 adverb, 2 conjunction, 3 verb, _1 undefined.
nc =: 4!:0
NB. The same as nc.
nameclass =: 4!:0
NB. The boxed names whose parts of speech are in y.
namelist =: 4!:1
NB. The part of speech of each name, in words.
type =: parts {~ 2 + 4!:0@boxopen
parts =. 'invalid name' ; 'not defined' ; ;: 'noun adverb conjunction verb'

NB. The boxed global names whose parts of speech are in y, or all of them if y is empty.
NB. x keeps those that start with it; '*x' those that contain it; a ~ in front keeps the others.
nl =: 3 : 0
  '' nl f. y
:
  if. 0 e. $ y do. y =. 0 1 2 3 end.
  if. 1 4 8 e.~ 3!:0 y do. found =. ('native' !: 'globals') y else. found =. cutopen y end.
  if. 0 e. (# found) , # text =. x -. '~*' do. found return. end.
  if. '*' e. x do. fits =. +./@(text&E.)@> found
  else. fits =. text&-:@((# text)&{.)@> found end.
  found #~ fits ~: '~' e. x
)

NB. As nl, laid out in columns.
names =: list@(nl f.)
NB. Erases names, which are boxed or have blanks between them.
erase =: [: 4!:55 ;: :: ]

NB. Erases every name in the locale y, or in the current one.
clear =: 3 : 0
  if. # y do. ('native' !: 'cocurrent') y end.
  found =. nl f. ''
  found #~ -. 4!:55 ,&('_' , (> 18!:5 '') , '_')&.> found
)

NB. Prints the definitions of the names y, or of all names.
show =: 3 : 0
  for_name. nl f. y do.
    echo (> name) , '=: ' , 5!:5 < (> name) , ('_' , (> 18!:5 '') , '_') #~ -. '_' e. > name
  end.
  EMPTY
)
