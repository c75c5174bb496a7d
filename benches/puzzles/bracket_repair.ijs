NB. Scores corrupted lines of brackets and completes the unfinished ones, using a stack.
scramble =: 1000003 | 104729 + ] * 1000003 | 16807 * ]
openers =: '([{<'
closers =: ')]}>'
compose =: 3 : 0
  line =. pending =. ''
  for_roll. scramble (90 * y) + i. 90 do.
    if. 0 = 173 | roll do. line =. line , closers {~ 4 | roll
    elseif. (0 < # pending) *. (12 < # pending) +. 3 > 7 | roll do.
      line =. line , {: pending
      pending =. }: pending
    else.
      line =. line , openers {~ 4 | roll
      pending =. pending , closers {~ 4 | roll
    end.
  end.
  line , LF
)
input =: ; <@compose"0 i. 1200
check =: 3 : 0
  stack =. i. 0
  for_character. y do.
    select. character
    case. '(' ; '[' ; '{' ; '<' do. stack =. stack , >: openers i. character
    case. do.
      kind =. >: closers i. character
      if. kind ~: {: stack do. 0 ,~ kind { 0 3 57 1197 25137 return. end.
      stack =. }: stack
    end.
  end.
  0 , 5 #. |. stack
)
median =: <.@-:@# { /:~
work =: 3 : 0
  'errors completions' =. |: check;._2 input
  (+/ errors) , median completions -. 0
)
