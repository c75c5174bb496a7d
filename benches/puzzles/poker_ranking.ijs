NB. Parses poker hands with bids, ranks them and totals the winnings.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
faces =: '23456789TJQKA'
deck =: , { faces ; 'CDHS'
deal =: {{ (; ,&' '&.> deck {~ 5 {. /: y) , (": 1 + 999 | {. y) , LF }}
input =: ; <@deal"1 ] 12000 52 $ 19 noise 624000
shapes =: 1 1 1 1 1 ; 2 1 1 1 ; 2 2 1 ; 3 1 1 ; 'straight' ; 'flush' ; 3 2 ; 4 1
ranks =: faces i. {.&>
flush =: 1 = #@~.@:({:&>)
straight =: (i. 5) -: /:~ - <./
shape =: shapes i. <@\:~@(#/.~)
tiebreak =: \: (+/@(=/~) ,. ])
strength =: ((shape@ranks >. (5 * flush) + 4 * straight@ranks) , tiebreak@ranks)
parse =: [: <;._1 ' '&,
work =: 3 : 0
  table =. parse;._2 input
  scores =. strength@}:"1 table
  bids =. ".&> {:"1 table
  (+/ bids * >: /: /: scores) , +/ ({."1 scores) =/ i. 10
)
