NB. Moons pulling each other along integer axes: energy and largest excursion
input =: 0 : 0
<x=-7, y=12, z=3>
<x=15, y=-4, z=9>
<x=2, y=8, z=-13>
<x=-11, y=-6, z=5>
<x=6, y=1, z=17>
)

blank   =: {{ ' ' (I. -. y e. '-0123456789')} y }}
moons   =: (0 ". blank);._2 input
start   =: ,: 0&*

position =: {.
velocity =: {:
pull     =: [: +/ [: * -"1/~
speed    =: velocity + pull@position
step     =: position (+ ,: ]) speed

energy =: [: +/ [: */ +/"1@:|
reach  =: [: >./ [: , |@position"2

work =: 3 : 0
  history =. step^:(< 40000) start moons
  final =. step^:100000 {: history
  (energy final) , (reach history) , +/ energy"3 history
)
