NB. Replays deposits, withdrawals and transfers on account objects, catching refused payments.
create_account_ =: {{ balance =: y [ history =: i. 0 }}
post_account_ =: 3 : 0
  if. 0 > balance + y do. throw. end.
  history =: history , y
  balance =: balance + y
)
summary_account_ =: {{ balance , (# history) , >./ 0 , +/\ history }}
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
actions =: ;: 'deposit withdraw transfer'
entries =: 3 20 20 500 |"1 ] 12000 4 $ 8009 scramble i. 48000
journal =: ; <@(actions&({::~ {.) , ' ' , LF ,~ ":@}.)"1 entries
apply_entry =: 4 : 0
  split =. y i. ' '
  'from to amount' =. 0 ". split }. y
  source =. from { x
  target =. to { x
  try.
    select. split {. y
    case. 'deposit' do. post__source amount
    case. 'withdraw' do. post__source - amount
    case. 'transfer' do.
      post__source - amount
      post__target amount
    end.
    0
  catcht.
    1
  end.
)
work =: 3 : 0
  accounts =. {{ y conew 'account' }}"0 ] 100 * 1 + i. 20
  refused =. +/ accounts&apply_entry;._2 journal
  totals =. 0
  for_account. accounts do.
    totals =. totals + summary__account ''
    coerase account
  end.
  refused , totals
)
