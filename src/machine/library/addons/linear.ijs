NB. Row reduction of matrices.

NB. Scales row r of y to have 1 in column c, and clears the rest of that column. x is r , c.
pivot =: 4 : 0
  'row column' =. x
  scaled =. (row { y) % (< x) { y
  scaled row} y - (column {"1 y) */ scaled
)

NB. The reduced row echelon form of y. Numbers no larger than x count as zero.
gauss_jordan =: 1e_9&$: : {{ x pivot reduced y }}
NB. A row echelon form of y. Numbers no larger than x count as zero.
gauss_elimination =: 1e_9&$: : {{ x eliminated reduced y }}

NB. Clears a column below a row.
eliminated =. 4 : 0
  'row column' =. x
  y - ((row < i. # y) * (column {"1 y) % (< x) { y) */ row { y
)

NB. Goes along the columns, brings up the largest of the rows that are left, and applies u there.
reduced =. 1 : 0
:
  row =. 0
  for_column. i. {: $ y do.
    if. row = # y do. break. end.
    sizes =. | row }. column {"1 y
    if. x >: >./ sizes do.
      y =. 0 (< (row + i. # sizes) ; column)} y
    else.
      pair =. row , row + (i. >./) sizes
      y =. (row , column) u (pair { y) (|. pair)} y
      row =. >: row
    end.
  end.
  y
)
