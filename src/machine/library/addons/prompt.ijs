NB. Asking the person at the keyboard.

NB. Shows the text y, and gives the line that is typed after it. x, if given, is the answer to give
NB. when the line is empty.
prompt =: 3 : 0
  stdout utf8 , ": y
  1!:1 ] 1
:
  if. # answer =. prompt y do. answer else. x end.
)
