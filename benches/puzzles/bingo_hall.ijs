NB. Scores of the first and last bingo boards to win, read from text.
count =: 1500
cards =: 5 5 $"1 /:"1 ?. (count , 100) $ 1000000
sheet =: ; <@(LF ,~ [: , LF ,.~ 3&":)"2 cards
calls =: }. ; (',' , ":)&.> 100 ?. 100

paragraphs =: <;._2~ (LF , LF)&E.
board =: [: ".;._2 LF ,~ (}.~ LF = {.)
lines =: , |:
wins =: [: +./ *./"1@lines

play =: dyad define
  scores =. i. 0
  for_ball. x do.
    if. 0 = # y do. break. end.
    marked =. y e. x {.~ >: ball_index
    won =. wins"2 marked
    scores =. scores , ball * +/@,"2 won # y * -. marked
    y =. y #~ -. won
  end.
  scores
)

work =: monad define
  boards =. board@> paragraphs sheet
  balls =. ". calls
  +/ ({. , {: , +/)@(play&boards)"1 (17 * i. 6) |."0 1 balls
)
