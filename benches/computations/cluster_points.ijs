NB. Groups points in four dimensions around eight moving centres
n =: 100000
points =: (0.001 * (n , 4) ?.@$ 10000) + 3 * (n , 4) $ , #: 1 2 4 7 8 11 13 14
nearest =: {{ (i. <./)"1 (+/"1 *: y) -"1 +: points +/ . * |: y }}
recentre =: {{ /:~ (nearest y) (+/ % #)/. points }}
work =: 3 : 0
  centres =. recentre^:6 ] 8 {. points
  labels =. nearest centres
  error =. +/ +/"1 *: points - labels { centres
  (<. 0.01 * /:~ #/.~ labels) , <. error % 1000
)
