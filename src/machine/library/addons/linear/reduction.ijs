NB. Row reduction of matrices.

NB. Scales row r of y to have 1 in column c, and clears the rest of that column. x is r , c.
pivot =: 4 : 0
  'row column' =. x
  scaled =. (row { y) % (< x) { y
  scaled row} y - (column {"1 y) */ scaled
)

NB. The reduced row echelon form of y. Numbers no larger than x count as zero.
gauss_jordan =: (negligible $: ]) : {{ 0 {:: x pivot reduced y }}
NB. Three boxes: a row echelon form of y, the index at which each row of y ended, and the pairs of
NB. rows that were exchanged. Numbers no larger than x count as zero.
gauss_elimination =: (negligible $: ]) : {{ x eliminated reduced y }}

NB. The solution of the equations with the upper triangular matrix x and the right side y.
back_sub =: 4 : 0
  'the matrix must be square, with a row for each item of y' assert ($ x) -: 2 # # y
  'the matrix must have no 0 on its diagonal' assert 0 ~: diag x
  known =. 0 {. y
  for_row. i. - # y do.
    factors =. row }. row { x
    known =. known ,~ ((row { y) - (}. factors) mp known) % {. factors
  end.
  known
)

NB. Exact numbers have no rounding errors to ignore.
negligible =. 1e_9 * 64 128 -.@e.~ 3!:0

NB. Clears a column below a row.
eliminated =. 4 : 0
  'row column' =. x
  below =. row < i. # y
  0 (< (I. below) ; column)} y - (below * (column {"1 y) % (< x) { y) */ row { y
)

NB. Goes along the columns, brings up the largest of the rows that are left, and applies u there.
reduced =. 1 : 0
:
  row =. 0
  order =. i. # y
  exchanges =. i. 0 2
  for_column. i. {: $ y do.
    if. row = # y do. break. end.
    sizes =. | row }. column {"1 y
    if. x >: >./ sizes do.
      y =. 0 (< (row + i. # sizes) ; column)} y
    else.
      pair =. row , row + (i. >./) sizes
      y =. (row , column) u pair rowswap y
      order =. pair rowswap order
      exchanges =. exchanges , (~:/ pair) # ,: pair
      row =. >: row
    end.
  end.
  y ; (/: order) ; ,^:(0 = #) exchanges
)
