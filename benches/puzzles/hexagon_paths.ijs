NB. Follows compass paths on a hexagonal floor, flips the tiles reached, and folds the floor flat.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
compass =: ;: 'e w ne nw se sw'
moves =: _2 ]\ 1 0 _1 0 0 1 _1 1 1 _1 0 _1
path =: {{ LF ,~ ; compass {~ 6 | 1907 scramble (40 * y) + i. 15 + 25 | y }}
text =: ; <@path"0 i. 5000
steps =: moves {~ compass i. (e.&'ew' <;.2 ])
distance =: [: >./ [: | ] , +/
survey =: ({: , >./@:(distance"1) , # - #@~.)@(+/\)@steps
odd =: ~. #~ 2 | #/.~
fold =: {{ ~. x ([ - |@-)"1 y }}
work =: 3 : 0
  walks =. survey;._2 text
  black =. odd 2 {."1 walks
  folded =. > fold&.>/ (<"1 ] 0 0 , 2 3 ,: 6 7) , < black
  (# black) , (# folded) , +/ 2 }."1 walks
)
