NB. Draws rock ledges from a list of paths and counts the grains of sand that settle on them.
scramble =: 1000003 | 15485863 + ] * 1000003 | 39373 * ]
point =: ":@{. , ',' , ":@{:
ledge =: 3 : 0
  'left depth width lip' =. 20 8 2 1 + 50 30 7 3 | scramble (4 * y) + i. 4
  (point left , depth - lip) , ' -> ' , (point left , depth) , ' -> ' , (point (left + width) , depth) , LF
)
input =: ; <@ledge"0 i. 24
span =: <. + i.@>:@|@-
segment =: [: , [: { <@span"0/
path =: {{ ; 2 <@segment\ |."1 ] _2 ]\ 0 ". ' ' (I. y e. ',->')} y }}
fall =: {{
  'row column' =. 0 45
  while. row < 42 do.
    if. '.' = (< (row + 1) , column) { y do.
    elseif. '.' = (< (row + 1) , column - 1) { y do. column =. column - 1
    elseif. '.' = (< (row + 1) , column + 1) { y do. column =. column + 1
    else. break. end.
    row =. row + 1
  end.
  row , column
}}
work =: {{
  cave =. '#' (; <@path;._2 input)} 44 92 $ '.'
  places =. 0 2 $ 0
  while. '.' = (< 0 45) { cave do.
    places =. places , place =. fall cave
    cave =. 'o' (< place)} cave
  end.
  (# places) , (42 i.~ {."1 places) , +/ places
}}
