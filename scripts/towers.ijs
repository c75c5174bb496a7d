NB. The Towers of Hanoi, animated until you press a key.
NB.
NB.   jlite towers.ijs [N [DELAY]]
NB.
NB. There are N rings, from 1 to 12, and each move takes DELAY seconds.

load 'puzzle.ijs'

usage =: 'towers [N [DELAY]], where N is a whole number and DELAY is seconds for a move'
'rings delay' =: usage {{ (({. y) = <. {. y) *. 0 <: {: y }} arguments 5 1
rings =: 1 >. 12 <. <. rings

sky =: rings + 1           NB. The height at which a ring clears the poles.
BELL =: 7 { a.
HOME =: (27 { a.) , '[H'   NB. Sends the cursor to the top left corner.

NB. ---- What to show ----

NB. The positions of solution number y, which goes from one pole to the next.
solution =: {{ (rings positions i. 2 ^ rings) { 3 | y + 0 2 1 }}

NB. The whole numbers after x, up or down as far as y.
through =: {{ x + (* y - x) * 1 + i. | y - x }}

NB. Every spot on the way from spot x to spot y: up, across and down.
route =: {{
  'low left' =. x
  'high right' =. y
  ((low through sky) ,. left) , (sky ,. left through right) , (sky through high) ,. right
}}

NB. The spots of all the rings, at each moment between position x and position y.
flight =: {{
  ring =. (x = y) i. 0
  (x route&(ring&{)&spots y) ring}"1 _ spots x
}}

NB. The whole screen after x moves, with the rings at the spots y.
centred =: {{ (- <. -: (# y) + (# y) >. 3 + 6 * rings) {. y }}
scene =: {{
  title =. centred (": rings) , ' TOWERS'
  title , ' ' , ((sky + 1) draw y) , ' ' ,: centred (": x) , ' MOVES'
}}

NB. ---- Showing it ----

NB. Shows a scene for x seconds, and says whether a key was pressed. Each scene is
NB. written over the last, in one piece, so nothing flickers.
show =: {{
  stdout HOME , }: , y ,. LF
  0 < # key_jlite_ x
}}

NB. Plays the positions y, and says whether a key stopped it.
play =: {{
  if. delay show 0 scene spots {. y do. 1 return. end.
  for_move. 2 ]\ y do.
    moments =. flight/ move
    for_moment. moments do.
      done =. move_index + moment_index = <: # moments
      if. (delay % # moments) show done scene moment do. 1 return. end.
    end.
  end.
  stdout BELL
  0 < # key_jlite_ delay
}}

NB. jlite gives the screen back by itself after Ctrl-C or an error.
animate =: {{
  screen_jlite_ 1
  round =. 0
  while. -. play solution round do. round =. round + 1 end.
  empty screen_jlite_ 0
}}

NB. The terminal has y rows and columns, or y is empty if there is none.
main =: {{
  first =. 0 scene spots {. solution 0
  last =. (<. fewest rings) scene spots {: solution 0
  if. 0 = # y do.
    echo first , ' ' , last
  elseif. +./ y < $ last do.
    'rows columns' =. ":&.> $ last
    stderr 'The terminal is too small: this needs ' , rows , ' rows and ' , columns , ' columns.' , LF
    exit 1
  else.
    animate ''
  end.
}}

main size_jlite_ ''
