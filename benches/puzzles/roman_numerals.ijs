NB. Characters saved by rewriting long-hand Roman numerals in their minimal form.
symbols=: ;: 'M CM D CD C XC L XL X IX V IV I'
values=: 1000 900 500 400 100 90 50 40 10 9 5 4 1
numbers=: >: 4999 | (2147483647 | 16807&*)^:(<16000) 89
scroll=: ; <@(LF ,~ #&'MDCLXVI')"1 ] 0 2 5 2 5 2 5 #: numbers

worth=: 1000 500 100 50 10 5 1 {~ 'MDCLXVI'&i.
arabic=: +/ @ (* _1 1 {~ (>: }. , 0:)) @ worth
largest=: 1 i.~ values <: ]
roman=: (''"_)`((symbols {::~ largest) , $:@(- values {~ largest))@.*
shortcuts=: 'DCCCC';'CM';'CCCC';'CD';'LXXXX';'XC';'XXXX';'XL';'VIIII';'IX';'IIII';'IV'
patched=: rplc&shortcuts

work=: verb define
  old=. <;._2 scroll
  new=. roman@arabic each old
  saved=. old -&(#@;) new
  agree=. +/ new = patched each old
  saved , agree , +/ arabic every new
)
