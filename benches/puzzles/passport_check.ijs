NB. Counts travel records whose fields are all present and all valid.
colours =: ;: 'amber blue grey green hazel pink'
record =: monad define
  'a b c d e f' =. y
  fields =. ('born:' , ": 1900 + a) ; 'height:' , (": 50 + b) , > (2 | c) { 'cm' ; 'in'
  fields =. fields , ('eyes:' , > d { colours) ; 'code:' , ": 7919 * e
  LF ,~ ;:^:_1 (f = 0) }. c |. fields
)
batch =: ; <@record"1 ?. 32000 6 $ 120 150 4 6 150000 8

within =: (>: {.)~ *. (<: {:)~
number =: _1&".
pairs =: [: (<;._1@(':'&,));._1 ' '&,

valid =: dyad define
  select. x
  case. 'born' do. 1920 2002 within number y
  case. 'height' do. ((('cm' -: _2 {. y) { 59 76 ,: 150 193)) within number _2 }. y
  case. 'eyes' do. (< y) e. }: colours
  case. do. (9 = # y) *. *./ y e. '0123456789'
  end.
)

judge =: monad define
  whole =. *./ (;: 'born height eyes code') e. {."1 y
  whole , whole *. *./ valid&>/"1 y
)

work =: monad : '+/ judge@pairs;._2 batch'
