NB. Base content, motifs and repeated fragments of a long genetic sequence
bases =: 'ACGT'
genome =: 'AAACCGGTTT' {~ 720000 ?.@$ 10
work =: 3 : 0
  opposite =. |. 'TGCA' {~ bases i. genome
  motifs =. +/ ('GATTACA' E. genome) , 'GATTACA' E. opposite
  rich =. +/ 225 < 500 +/\ genome e. 'CG'
  skew =. (i. <./) +/\ (genome = 'G') - genome = 'C'
  fragments =. #/.~ 9 (4&#.)\ bases i. genome
  codons =. _3 ]\ genome
  stops =. I. codons e. 'TAA' , 'TAG' ,: 'TGA'
  pieces =. (1 (0)} 'GATC' E. genome) #;.1 genome
  motifs , rich , skew , (# fragments) , (>./ fragments) , (>./ 2 -~/\ stops) , >./ pieces
)
