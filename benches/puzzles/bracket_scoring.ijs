NB. Syntax-error score of corrupted bracket lines and the middle completion score of unfinished ones.
OPEN=: '([{<'
CLOSE=: ')]}>'
nest=: {{ (OPEN {~ y) , CLOSE {~ |. y }}
makeline=: {{
  r=. 4 | <. 16 %~ 10007 | 61 * *: (37 * y) + i. 48
  s=. (; _6 <@nest\ 36 {. r) , OPEN {~ (3 + 9 | y) {. 36 }. r
  if. 2 | y do. (CLOSE {~ {: r) (71 | y)} s else. s end.
}}
lines=: makeline each i. 6000

check=: {{
  stack=. ''
  for_c. y do.
    if. c e. OPEN do.
      stack=. stack , CLOSE {~ OPEN i. c
    elseif. c = {: stack do.
      stack=. }: stack
    else.
      0 ,~ 3 57 1197 25137 {~ CLOSE i. c return.
    end.
  end.
  0 , 5 #. >: CLOSE i. |. stack
}}

strip=: #~ [: (+: _1&|.) [: +./ (OPEN ,. CLOSE) E."1 ]
corrupt=: [: +./ CLOSE e. strip^:_
middle=: <.@-:@# { /:~

work=: {{
  'errors endings'=. |: check every lines
  (+/ errors) , (middle endings -. 0) , +/ corrupt every lines
}}
