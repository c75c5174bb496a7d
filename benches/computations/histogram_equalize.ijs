NB. Converts a colour image to grey, then equalizes, dithers and shrinks it at three exposures.
scramble =: 1000003 | 104729 + ] * 1000003 | 16807 * ]
shading =: <. 9 %~ (i. 1104) +/ i. 600
image =: shading + 64 | scramble i. 1104 600 3
pattern =: 3 : '((4 * y) ,. 2 + 4 * y) , (3 + 4 * y) ,. 1 + 4 * y'
thresholds =: 4 * pattern^:3 ] 1 1 $ 0
histogram =: [: <: [: #/.~ (i. 256) , ,
develop =: 3 : 0
  grey =. 255 <. <. y %~ image +/ . * 77 150 29
  levels =. <. 255 * (% {:) +/\ histogram grey
  equalized =. grey { levels
  dithered =. equalized > 1104 $ 600 $"1 thresholds
  thumbnail =. (2 2 $ 8) (+/@,);._3 equalized
  (+/ , equalized) , (+/ , dithered) , (+/ , 2 ~:/\"1 dithered) , (>./ , <./) , thumbnail
)
work =: 3 : '+/ develop"0 ] 128 256 512'
