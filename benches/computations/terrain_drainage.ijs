NB. Follows the steepest descent on a 600 by 600 terrain to find its basins and their sizes.
scramble =: 1000003 | 104395301 + ] * 1000003 | 33797 * ]
size =: 600
ridge =: 4 : '| x - (+: x) | y'
terrain =: (9 | scramble i. size , size) + (5 * 37 ridge i. size) +/ 4 * 53 ridge i. size
offsets =: 0 0 , (,/ ,"0/~ _1 0 1) -. 0 0
work =: 3 : 0
  around =. offsets |.!.100000"1 2 terrain
  direction =. (i. <./)"1 |: ,"2 around
  downhill =. (i. # direction) + direction { offsets +/ . * size , 1
  NB. Each pass doubles the distance followed.
  sinks =. {~^:_ downhill
  areas =. #/.~ sinks
  relief =. sinks (>./ - <./)/. , terrain
  sources =. +/ -. (i. # downhill) e. downhill
  (# areas) , (>./ areas) , (+/ relief) , sources , +/ areas > 100
)
