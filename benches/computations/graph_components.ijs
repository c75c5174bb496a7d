NB. Connected components and breadth first distances in a sparse edge list.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
nodes =: 120000
first =: nodes | 101 noise 150000
second =: nodes | 20202 noise 150000
source =: first , second
target =: second , first
everyone =: i. nodes
jump =: {~
relax =: {{ jump (everyone , source) <.//. y , target { y }}
distances =: 3 : 0
  depth =. 0 y} nodes # _1
  level =. 0
  while. # frontier =. ~. target #~ level = source { depth do.
    level =. >: level
    depth =. level (frontier #~ 0 > frontier { depth)} depth
  end.
  depth
)
work =: 3 : 0
  labels =. relax^:_ everyone
  sizes =. #/.~ labels
  depth =. distances (~. labels) {~ (i. >./) sizes
  (# sizes) , (>./ sizes) , (>./ depth) , +/ 0 >. depth
)
