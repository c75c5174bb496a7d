NB. Converts arithmetic expressions to postfix and evaluates them as exact fractions.
formula =: 4 : 0
  seed =. 1000003 | 3 + 40692 * y
  if. x = 0 do. ": 1 + 19 | seed return. end.
  body =. ((x - 1) formula seed) , ' ' , ('+-*+' {~ 4 | seed) , ' ' , (x - 1) formula seed + 1
  select. 5 | seed
  case. 0 do. '( ' , body , ' ) / ' , ": 2 + 7 | seed
  case. 1 ; 2 do. '( ' , body , ' )'
  case. do. body
  end.
)
input =: 4 <@formula"0 ] 313 * i. 700
precedence =: 1 1 2 2 0 {~ '+-*/' i. {.@>
postfix =: 3 : 0
  output =. stack =. 0 $ a:
  for_token. ;: y do.
    select. {. > token
    case. '(' do. stack =. token , stack
    case. ')' do.
      count =. stack i. < , '('
      output =. output , count {. stack
      stack =. (>: count) }. stack
    case. <"0 '+-*/' do.
      while. (precedence {. stack) >: precedence token do.
        output =. output , {. stack
        stack =. }. stack
      end.
      stack =. token , stack
    case. do. output =. output , token
    end.
  end.
  output , stack
)
execute =: 4 : 0
  if. 4 = operator =. '+-*/' i. {. x do. y , x: ". x
  else. (_2 }. y) , (+`-`*`% @. operator)/ _2 {. y
  end.
)
evaluate =: [: {.@> [: execute&.>/ a: ,~ |.
work =: 3 : '_1 x: 1000003 | 2 x: +/ evaluate@postfix&> input'
