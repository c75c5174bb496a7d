NB. Groups cubes by their digits, and finds palindromes in two bases and sums of two cubes.
signature =: /:~@":
families =: </.~ <@signature"0
smallest =: [: <./ [ {.&>@((= #&>) # ]) ]
palindrome =: -: |.
decimal =: #~ palindrome@":"0
binary =: #~ palindrome@#:"0
cubes =: (* *:)@>:@i.
repeated =: ~. #~ 1 < #/.~
pairs =: <:/~@i.@# #&, +/~
work =: 3 : 0
  groups =. families cubes 20000
  (3 4 5 smallest"0 _ groups) , (+/ binary decimal >: +: i. 100000) , (# , <./) repeated pairs cubes 200
)
