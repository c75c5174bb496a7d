NB. Parses bingo games and scores the first and the last board to win in each.
scramble =: 1000003 | 7919 + ] * 1000003 | 48271 * ]
shuffle =: 3 : '/: scramble (100 * y) + i. 100'
board =: 3 : 'LF , , (3 ": 5 5 $ shuffle y) ,. LF'
game =: 3 : '(}. ; (<@('','' , ":))"0 shuffle y) , LF , ; <@board"0 y + >: i. 100'
games =: <@game"0 ] 101 * i. 12
wins =: [: +./ *./ , *./"1
play =: 3 : 0
  lines =. <;._2 y
  draws =. ". > {. lines
  boards =. (a: = }. lines) (0 ". >);._1 }. lines
  marks =. 0 * boards
  scores =. i. 0
  for_number. draws do.
    marks =. marks +. boards = number
    done =. wins"2 marks
    scores =. scores , number * +/@,"2 done # boards * -. marks
    boards =. boards #~ -. done
    marks =. marks #~ -. done
    if. 0 = # boards do. break. end.
  end.
  ({. , {:) scores
)
work =: 3 : '+/ play&> games'
