NB. Finds which of 200,000 survey points lie inside a jagged polygon and how far they are from wells.
scramble =: 1000003 | 7919 + ] * 31 + 1000003 | *:
points =: 200000 2 $ _5000 + 10001 | scramble i. 400000
corners =: <. 0.5 + (2200 + 2500 | scramble i. 23) * +. r. 2p1 * 23 %~ i. 23
wells =: 8 2 $ _3000 + 6001 | scramble 900000 + i. 16
crosses =: 4 : 0
  'east north' =. x
  'left low right high' =. y
  side =. ((right - left) * north - low) - (high - low) * east - left
  ((low > north) ~: high > north) *. (side > 0) = high > low
)
work =: 3 : 0
  edges =. corners ,. 1 |. corners
  inside =. ~:/ (<"1 |: points) crosses"1 edges
  kept =. inside # points
  distances =. kept +/"1@:*:@:(-"1)"2 1 wells
  area =. | +/ -/"1 corners * |."1 ] 1 |. corners
  (# kept) , area , (+/ <./ distances) , (<./ , >./) kept
)
