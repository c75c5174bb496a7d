NB. Primes three ways, and a chart of how they thin out.

require 'plot'

NB. By definition: a prime has two divisors, which a table of remainders counts.
by_table =: {{ I. 2 = +/ 0 = (1 + i. y) |/ i. y }}

NB. By leaving out: a prime is what no product of smaller numbers makes.
by_products =: {{ numbers -. , */~ numbers =. 2 }. i. y }}

NB. By asking J: p: gives primes by number, and its inverse counts those below y.
by_inverse =: i.&.(p:^:_1)

] primes =: by_table 60
assert primes -: by_products 60
assert primes -: by_inverse 60

NB. The count of primes below n keeps close to n over its logarithm.
limits =: 100 * 1 + i. 100
'title Primes below n;key counted,n % ^. n' plot limits ; (p:^:_1 ,: ] % ^.) limits
