NB. Counts the ways to fill the unknown cells of nonogram rows so that they match their clues.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
runs =: 0 -.~ [: (#;._1) 0 , ]
row =: 3 : 0
  draws =. 6101 scramble (20 * y) + i. 12 + 8 | y
  cells =. 1 , 2 > 4 | draws
  ('.#??' {~ cells + 2 * 0 , 3 > 5 | draws) , ' ' , (": runs cells) , LF
)
text =: ; <@row"0 i. 800
parse =: i.&' ' ({. ; ".@}.) ]
NB. A state is a place in the shortest row that fits the clues.
arrangements =: 4 : 0
  pattern =. '.' , ; (<@('.' ,~ #&'#'))"0 y
  gaps =. pattern = '.'
  counts =. (# pattern) {. 1
  for_cell. x do.
    moved =. |.!.0 counts
    if. cell = '#' do. counts =. moved * -. gaps
    elseif. cell = '.' do. counts =. gaps * moved + counts
    else. counts =. moved + gaps * counts
    end.
  end.
  +/ _2 {. counts
)
unfold =: {{ (}. ; 3 # < '?' , x) arrangements ; 3 # < y }}
work =: {{ +/ (arrangements , unfold)&>/"1 parse;._2 text }}
