NB. The Tower of Brahma: the same puzzle, as a game for you to play.
NB.
NB.   jlite brahma.ijs [N]
NB.
NB. The game is a table of the positions so far, so a move adds a row, undoing
NB. drops one, and the score is the number of rows after the first.

load 'puzzle.ijs'

rings =: 'brahma [N], where N is a whole number from 1 to 12' e.&(1 + i. 12) arguments 5

NB. ---- The board ----

NB. The size of the ring at each level of each pillar, or 0 where there is none.
sizes =: {{ ((i. - # y) =/ heights y) +/ . * (1 + i. # y) * y =/ i. 3 }}

NB. The sizes beside their picture, with the pillars' numbers under both.
board =: {{
  numbers =. ' ' , (3 ": sizes y) , ' ' ,: 3 ": 1 2 3
  labels =. '123' (centres # y)} (3 + 6 * # y) # ' '
  ' ' , numbers ,. '    ' ,"1 ((1 + # y) draw spots y) , labels
}}

moves =: {{ (": y) , ' move' , (y ~: 1) # 's' }}

NB. ---- The player ----

NB. Asks the question y, and gives the words of the answer. At the end of the
NB. input, reading fails, and that counts as quitting.
ask =: {{
  stdout y , ' '
  answer =. 1!:1 :: ('quit' [ echo@'') 1
  cutopen tolower ' ' (I. answer e. '-,' , TAB)} answer
}}

NB. The pillars that the words y name, with 3 for any that is nonsense.
pillars =: (,&.> '123')&i.

NB. Why the pillars y, one or both of a move, are refused in position x; or nothing.
objection =: {{
  if. (3 e. y) +. -. 1 2 e.~ # y do.
    'Type a pillar (1, 2 or 3), a move such as 1-3, or hint, undo or quit.'
  elseif. -. ({. y) e. x do.
    'Pillar ' , (": 1 + {. y) , ' is empty.'
  elseif. 1 = # y do.
    ''
  elseif. =/ y do.
    'That is the same pillar: the ring must go to another.'
  elseif. -. x allows y do.
    'A larger ring cannot go on a smaller one.'
  else.
    ''
  end.
}}

NB. Asks for a move in position y: all at once, or in two halves.
request =: {{
  words =. ask 'FROM'
  if. (1 ~: # words) +. 0 < # y objection pillars words do. words return. end.
  more =. ask 'TO'
  if. (1 = # more) *. -. 3 e. pillars more do. words , more
  elseif. 3 e. pillars more do. more
  else. 0 $ a:
  end.
}}

NB. ---- The game ----

NB. What the words x make of the game y.
turn =: {{
  now =. {: y
  if. x -: , < 'hint' do.
    y [ echo 'Try ' , (notation best now) , '.'
  elseif. x -: , < 'undo' do.
    if. 1 = # y do. y [ echo 'There is nothing to undo.' else. }: y end.
  elseif. # refusal =. now objection pillars x do.
    y [ echo refusal
  else.
    y , now after pillars x
  end.
}}

play =: {{
  echo 'Move all the rings to pillar 3, one at a time, never a larger onto a smaller.'
  echo 'Type a move such as 1-3, or hint, undo or quit.'
  game =. ,: y # 0
  echo board {: game
  while. +./ 2 ~: {: game do.
    words =. request {: game
    if. words -: , < 'quit' do. echo 'Goodbye.' return. end.
    next =. words turn game
    if. next ~:&# game do. echo board {: next end.
    game =. next
  end.
  echo 'You won in ' , (moves <: # game) , '. The fewest possible is ' , (": fewest y) , '.'
}}

play rings
