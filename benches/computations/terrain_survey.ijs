NB. Visible summits, trapped water, best plot and drainage basins of a height map.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
side =: 700
terrain =: (<. 400 * */~ 1 o. 40 %~ i. side) + 500 + (side , side) $ 50 | 31 noise *: side
turns =: {{ (u y) , (u&.|. y) , (u&.|: y) ,: u&.(|.@|:) y }}
offsets =: 0 0 , 0 1 , 1 0 , 0 _1 ,: _1 0
jump =: {~
work =: 3 : 0
  visible =. +./ (> [: |.!.0 >./\) turns terrain
  water =. terrain -~ <./ >./\ turns terrain
  plots =. 25 +/\"1 ] 25 +/\ terrain
  lowest =. (i. <./)"1 |: ,"2 offsets |.!.9999"1 _ terrain
  basins =. #/.~ jump^:_ (i. *: side) + lowest { offsets +/ .* side , 1
  (+/ , visible) , (+/ , water) , (>./ , plots) , (# basins) , >./ basins
)
