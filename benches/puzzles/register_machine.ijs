NB. Runs an assembly listing that counts primes by trial division on a small register machine.
source=: 'set n 2;set d 2;set t d;mul t d;sub t n;jgz t 6;set t n;mod t d;jez t 5;add d 1;'
source=: source , 'jez 0 -8;add c 1;add s n;add n 1;set t l;sub t n;jgz t -15;'
NAMES=: 'cdlnst'

value=: {{
  if. ({. y) e. NAMES do. REG {~ NAMES i. {. y else. 0 ". y end.
}}
store=: {{ REG=: y (NAMES i. {. x)} REG }}

run=: {{
  REG=: y * NAMES = 'l'
  pc=. steps=. 0
  while. (pc >: 0) *. pc < # x do.
    'op a b'=. pc { x
    jump=. 1
    select. op
    case. 'set' do. a store value b
    case. 'add' do. a store (value a) + value b
    case. 'sub' do. a store (value a) - value b
    case. 'mul' do. a store (value a) * value b
    case. 'mod' do. a store (value b) | value a
    case. 'jgz' do. if. 0 < value a do. jump=. value b end.
    case. 'jez' do. if. 0 = value a do. jump=. value b end.
    end.
    pc=. pc + jump
    steps=. >: steps
  end.
  steps , value"0 'cs'
}}

work=: {{ (cut;._2 source) run 2200 }}
