NB. Assembles and runs a register machine program that sums greatest common divisors.
listing =: 'set a 800;copy b a;set c 2310;copy d c;mod d b;copy c b;copy b d;jump b -4;add e c;add a -1;jump a -9;'
names =: <"0 'abcde'
value =: {{ if. y e. names do. x {~ names i. y else. 0 ". > y end. }}
run =: 3 : 0
  registers =. 5 # 0
  counter =. steps =. 0
  while. counter < # y do.
    'operation left right' =. counter { y
    slot =. 'abcde' i. {. left
    operand =. registers value < {.^:(1 = #) right
    select. operation
    case. 'set' ; 'copy' do. registers =. operand slot} registers
    case. 'add' do. registers =. (operand + slot { registers) slot} registers
    case. 'mod' do. registers =. (operand | slot { registers) slot} registers
    case. 'jump' do.
      if. 0 ~: slot { registers do. counter =. counter + operand - 1 end.
    end.
    counter =. >: counter
    steps =. >: steps
  end.
  steps , {: registers
)
work =: 3 : 'run ([: <;._1 '' ''&,);._2 listing'
