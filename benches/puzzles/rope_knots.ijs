NB. Cells visited by each knot of a rope dragged around a plane.
pulls =: ?. 5500 2 $ 4 14
text =: ; <@(('RULD' {~ {.) , ' ' , LF ,~ ":@>:@{:)"1 pulls

compass =: 4 2 $ 1 0  0 1  _1 0  0 _1
heading =: compass {~ 'RULD' i. {.;._2
length =: (0 ". 2&}.);._2
head =: [: +/\ 0 0 , length # heading

NB. x is the leading knot and y the one behind it
tug =: ] + (* * 1 < >./@:|)@:-
follow =: tug/\.&.|.
visited =: #@~.
span =: >./ - <./

work =: 3 : 0
  trails =. follow^:(i. 10) head text
  (visited"2 trails) , span {: trails
)
