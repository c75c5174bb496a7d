NB. Slopes from the values of a verb at points near its argument. The verb is not applied here, since
NB. it has to run in its user's locale.

NB. For each atom of y, a step that suits a derivative of order x. A power of two is added exactly.
estimatesteps =. {{ 2 ^ (<. 2 ^. 0.001 >. (| , y) + 0 = , y) - <. 52 % 3 + x }}

NB. The ravelled points at which to sample a verb, for the partial derivatives of order x at y. For
NB. each order there is an axis of atoms, and one of four distances from that atom.
estimatepoints =. 4 : 0
  shifts =. (x estimatesteps y) * _2 _1 1 2 */"1 =/~ i. # , y
  shifts&(+"1/)^:x , y
)

NB. The partial derivatives from the values y at those points. x is order ; argument.
estimateslopes =. 4 : 0
  'order argument' =. x
  divisors =. 12 * order estimatesteps argument
  noise =. 1e_15 * | y
  for_rank. (# $ y) - +: i. order do.
    y =. divisors (%~ 1 _8 8 _1&(+/ . *)"_1)"(_ , rank) y
    noise =. divisors (%~ 1 8 8 1&(+/ . *)"_1)"(_ , rank) noise
  end.
  NB. What rounding alone could have made is taken for 0.
  ((; order # < $ argument) , order }. $ y) ($ ,) y * noise <: | y
)

NB. The slope from the values y at 0, 1, 2 and more steps of the size x.
forwardslope =. {{ ({. (}. - }:)^:(<: # y) y) % x ^ <: # y }}
