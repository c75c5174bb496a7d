NB. The Mandelbrot set: every point takes its steps at once.
NB. Usage: jlite mandelbrot.ijs [PICTURE.png]

require 'viewmat'

NB. x numbers, evenly spread from the first of y to the last.
spread =: {{ ({. y) + (-~/ y) * (i. x) % <: x }}
plane =: |: (480 spread _2.2 0.8) j./ 320 spread 1 _1

NB. One step. A point that has run away is held at a distance, so that it cannot overflow.
step =: {{ z % 1 >. 4 %~ | z =. x + *: y }}

NB. For each point, how many of x steps it stays within 2 of the origin.
stay =: {{
  count =. 0 * | z =. y
  for. i. x do.
    count =. count + 2 >: | z
    z =. y step z
  end.
  count
}}

NB. The points that never leave are the set, and the mask makes them the darkest.
stays =: 32 stay plane
viewmat %: (stays < 32) * 1 + stays

empty savemat each 2 }. ARGV
