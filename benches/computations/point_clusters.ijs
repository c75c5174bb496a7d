NB. Groups integer points in four dimensions by k-means with rounded centres.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
count =: 100000
points =: ((8 | 3 noise count) { 8 4 $ 2000 | 88 noise 32) + (count , 4) $ 900 | 777 noise 4 * count
nearest =: {{ (i. <./)"1 (+/"1 *: y) -"1 +: x +/ .* |: y }}
improve =: {{ /:~ (x nearest y) (+/ <.@% #)/. x }}
work =: 3 : 0
  centres =. points improve^:6 ] 8 {. points
  member =. points nearest centres
  (+/ , *: points - member { centres) , \:~ #/.~ member
)
