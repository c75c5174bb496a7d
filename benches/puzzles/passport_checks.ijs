NB. Parses travel records of key:value fields and counts the complete ones and the valid ones.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
keys =: ;: 'born height eyes hair number'
colours =: ;: 'amber blue brown grey green hazel violet'
record =: 3 : 0
  'born height eyes hair number order' =. 4001 scramble (6 * y) + i. 6
  values =. (": 1905 + 110 | born) ; ((": 50 + 150 | height) , > (2 | order) { 'cm' ; 'in') ; (7 | eyes) { colours
  values =. values , ('#' , '0123456789abcdefg' {~ (6 # 17) #: 23 * hair) ; ": number
  fields =. (120 | order) A. keys ([ , ':' , ' ' ,~ ])&.> values
  LF ,~ ; (0 = 7 | order) }. fields
)
text =: ; <@record"0 i. 3000
within =: (>: {.)~ *. (<: {:)~
valid =: 4 : 0
  select. x
  case. 'born' do. 1920 2002 within 0 ". y
  case. 'height' do. (('cm' -: _2 {. y) { 59 76 ,: 150 193) within 0 ". _2 }. y
  case. 'eyes' do. (< y) e. }: colours
  case. 'hair' do. ('#' = {. y) *. *./ (}. y) e. '0123456789abcdef'
  case. do. (6 = # y) *. *./ y e. '0123456789'
  end.
)
inspect =: 3 : 0
  fields =. ([: <;._1 ':'&,);._2 y
  names =. {."1 fields
  values =. {:"1 fields
  complete =. *./ keys e. names
  checks =. names valid&> values
  complete , (complete *. *./ checks) , +/ checks
)
work =: {{ +/ inspect;._2 text }}
