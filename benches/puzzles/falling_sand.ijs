NB. Grains of sand dropped one by one into a cave with ledges
depth =: 150
ledges =: (70 3 ?.@$ 1000) (] | [)"1 (depth - 15) , 200 9

build =: monad define
  cave =. ((depth , 2 * depth + 2) $ '.') , '#'
  for_ledge. y do.
    'row col len' =. ledge + 10 50 3
    cave =. '#' (< row ; col + i. len)} cave
  end.
)

pour =: monad define
  cave =. y
  path =. ,: 0 , depth + 2
  while. # path do.
    'r c' =. {: path
    if. '.' = cave {~ < (r + 1) , c do.
      path =. path , (r + 1) , c
    elseif. '.' = cave {~ < (r + 1) , c - 1 do.
      path =. path , (r + 1) , c - 1
    elseif. '.' = cave {~ < (r + 1) , c + 1 do.
      path =. path , (r + 1) , c + 1
    else.
      cave =. 'o' (< r , c)} cave
      path =. }: path
    end.
  end.
  cave
)

work =: monad define
  total =. 0 0
  for_k. 10 40 70 do.
    sand =. 'o' = pour build k {. ledges
    total =. total + (+/ , sand) , +/ I. , sand
  end.
  total
)
