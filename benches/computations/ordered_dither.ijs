NB. Dithers a colour picture to 64 colours, then measures its palette, runs and distinct tiles.
rows =: i. 480
columns =: i. 640
picture =: 0 |: 256 | (rows +/ columns) , (<. 300 %~ rows */ columns) ,: <. %: rows +&*:/ columns
double =: {{ (y ,. y + 2) , (y + 3) ,. y + 1 }}@(4&*)
work =: 3 : 0
  matrix =. double^:3 ] 1 1 $ 0
  threshold =. 480 $ 640 $"1 matrix
  levels =. 3 <. <. 85 %~ picture + threshold
  indexed =. 4 #. levels
  palette =. 85 * 4 4 4 #: i. 64
  error =. +/ , *: picture - indexed { palette
  tiles =. ,/ (2 2 $ 8) ,;._3 indexed
  runs =. +/ 1 , 2 ~:/\ , indexed
  error , runs , (# ~. tiles) , >./ #/.~ , indexed
)
