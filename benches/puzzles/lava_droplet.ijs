NB. Total and exterior surface area of a droplet given as lines of x,y,z cubes.
mix=: 999983 | 6007 * 101 + *:
all=: (3#40) #: i. */ 3#40
ball=: all #~ (360 > +/"1 *: all - 20) *. 62 > 100 | mix mix i. # all
input=: ; <@(LF ,~ ' ,' charsub ":)"1 ball

parse=: ".;._2
faces=: (, -) =i.3
around=: [: ,/ +"1/&faces
area=: [: +/ around -.@e. ]
inside=: #~ [: *./"1 >:&_1 *. <:&40
grow=: {{ (front ; seen , front=. (~. inside around front) -. seen , x) [ 'front seen'=. y }}
alive=: 0 < #@(0&{::)@]
steam=: 1 {:: grow^:alive^:_ & (2 # < ,: 3#_1)
exterior=: [: +/ around e. steam

work=: {{
  cubes=. parse input
  (# , area , exterior) cubes
}}
