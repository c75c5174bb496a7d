NB. Waiting times and busy periods of a single server with random arrivals
n =: 1400000
uniform =: 1e_6 * 1 + (2 , n) ?.@$ 999999
work =: 3 : 0
  'gap service' =. >. 1000 900 * - ^. uniform
  arrive =. +/\ gap
  drift =. +/\ 0 , (}: service) - }. gap
  wait =. drift - <./\ drift
  leave =. arrive + wait + service
  ahead =. (i. n) - leave I. arrive
  idle =. wait = 0
  busy =. idle +/;.1 service
  (<. (+/ wait) % n) , (>./ ahead) , (# busy) , (>./ busy) , +/ idle >./;.1 ahead
)
