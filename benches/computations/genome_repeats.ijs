NB. Counts canonical eleven-base words, base skew and stop codons in a genome.
noise =: {{ 1000003 | 2147483647 | *: 2147483647 | x + 1103515245 * i. y }}
genome =: 'AACGTTCGAT' {~ 10 | 404 noise 200000
work =: 3 : 0
  bases =. 'ACGT' i. genome
  forward =. 11 (4&#.)\ bases
  backward =. |. 11 (4&#.)\ 3 - |. bases
  counts =. #/.~ forward <. backward
  skew =. +/\ (genome = 'G') - genome = 'C'
  rich =. +/ 100 < 200 +/\ genome e. 'GC'
  stops =. I. (_3 ]\ genome) e. 'TAA' , 'TAG' ,: 'TGA'
  runs =. #;.1 ] 1 , 2 ~:/\ genome
  (# counts) , (>./ counts) , ((i. <./) skew) , rich , (>./ 2 -~/\ stops) , >./ runs
)
