NB. Counts the placements of nine queens by backtracking, and those distinct under symmetry.
safe =: {{ -. +./ (x = y) +. (| x - y) = |. >: i. # x }}
place =: 4 : 0
  if. x = # y do. ,: y return. end.
  found =. i. 0 , x
  for_column. (i. x) -. y do.
    if. y safe column do. found =. found , x place y , column end.
  end.
  found
)
rotate =: |.@/:
canonical =: [: {. [: /:~ [: (, |."1) rotate^:(<4)
work =: 3 : 0
  boards =. 9 place i. 0
  (# boards) , (# ~. canonical"1 boards) , 9 #. {: boards
)
