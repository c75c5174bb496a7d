NB. Reads links between named computers, counts triangles and finds the largest fully linked group.
scramble =: 1000003 | 86028121 + ] * 1000003 | 55187 * ]
names =: 'abcdefghijklmnopqrstuvwxyz' {~ 26 26 #: 676 | 37 * i. 190
pairs =: 190 190 #: I. , (</~ i. 190) *. (20 > 100 | scramble i. 190 190) +. *./~ 3 = 17 | i. 190
input =: , ({. , '-' , {: , LF"_)"2 pairs { names
grow =: 4 : 0
  'candidates excluded' =. y
  if. 0 = # candidates , excluded do. , < x return. end.
  found =. 0 $ a:
  pivot =. {. candidates , excluded
  for_node. candidates -. pivot {:: neighbours do.
    near =. node {:: neighbours
    found =. found , (x , node) grow (candidates ([ -. -.) near) ; excluded ([ -. -.) near
    candidates =. candidates -. node
    excluded =. excluded , node
  end.
  found
)
work =: 3 : 0
  links =. (<;._1@('-'&,));._2 input
  computers =. /:~ ~. , links
  edges =. (, |."1) computers i. links
  neighbours =: (</./ |: edges) /: ~. {."1 edges
  triangles =. <. 6 %~ +/ {{ +/ e.&>/ y { neighbours }}"1 edges
  cliques =. (i. 0) grow (i. # computers) ; i. 0
  largest =. > {. cliques \: #&> cliques
  password =. }. ; ','&,&.> computers {~ /:~ largest
  triangles , (# cliques) , (# largest) , +/ (* #\) a. i. password
)
