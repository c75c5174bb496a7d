NB. Total and outside surface area of a porous lump of cubes.
size =: 66
points =: ~. >: ?. 240000 3 $ size - 2
scan =: ; <@(LF ,~ [: }. [: ; (',' , ":)&.>)"1 points

read =: ".;._2
solid =: {{ 1 (<"1 y)} (3 # size) $ 0 }}
faces =: (, -) = i. 3
around =: faces&(|.!.0"1 _)
touching =: [: +/@, [ *."3 around@]

steam =: {{
  air =. -. y
  seed =. 1 (< 0 0 0)} 0 * y
  (air *. ] +. +./@around)^:_ seed
}}

work =: {{
  rock =. solid read scan
  outside =. steam rock
  (rock touching -. rock) , (rock touching outside) , +/ , rock +: outside
}}
