NB. Cheapest cabling of a network, with disjoint sets kept in an object
coclass 'Sets'
create =: 3 : 0
  parent =: i. y
  weight =: y # 1
)
find =: 3 : 0
  while. y ~: p =. y { parent do.
    parent =: (p { parent) y} parent
    y =. p
  end.
  y
)
join =: 4 : 0
  roots =. (find x) , find y
  if. =/ roots do. 0 return. end.
  'light heavy' =. roots /: roots { weight
  parent =: heavy light} parent
  weight =: (+/ roots { weight) heavy} weight
  1
)
destroy =: codestroy

cocurrent 'base'
sites =: 24000
links =: (72000 3 ?.@$ 1000003) |~"1 sites , sites , 5000

work =: 3 : 0
  sets =. sites conew 'Sets'
  cost =. used =. 0
  for_link. links /: {:"1 links do.
    'from to price' =. link
    if. from join__sets to do.
      cost =. cost + price
      used =. used + 1
    end.
  end.
  largest =. >./ weight__sets
  destroy__sets ''
  cost , used , largest
)
