NB. Waiting time percentiles and busy periods of a single server queue at three loads.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
customers =: 400000
exponential =: {{ <. x * - ^. 1000004 %~ >: y }}
arrivalNoise =: 13 noise customers
serviceNoise =: 98765 noise customers
simulate =: 3 : 0
  gaps =. 100 exponential arrivalNoise
  service =. y exponential serviceNoise
  wait =. (- <./\) +/\ 0 , (}: service) - }. gaps
  arrival =. +/\ gaps
  ahead =. (i. customers) - (arrival + wait + service) I. arrival
  busy =. (0 = wait) +/;.1 service
  (>./ ahead) , (>./ busy) , (<. customers * 0.5 0.99) { /:~ wait
)
work =: 3 : '+/ simulate"0 ] 60 80 95'
