NB. Rewrites wasteful Roman numerals in their shortest form and counts the letters saved.
values =: 1000 900 500 400 100 90 50 40 10 9 5 4 1
symbols =: ;: 'M CM D CD C XC L XL X IX V IV I'
wasteful =: 'MDCLXVI' #~ 0 2 5 2 5 2 5&#:
input =: ; <@(LF ,~ wasteful)"0 >: 4999 | 1237 * i. 8000
letters =: 1000 500 100 50 10 5 1 {~ 'MDCLXVI'&i.
parse =: ([: +/ ] * _1 1 {~ ] >: }. , 0:)@letters
largest =: 1 i.~ values&<:
shortest =: (''"_)`((symbols {::~ largest) , [: $: ] - values {~ largest)@.*
work =: 3 : 0
  lines =. <;._2 input
  numbers =. parse&> lines
  rewritten =. shortest&.> numbers
  (+/ numbers) , (+/ lines -&#&> rewritten) , (+/ lines = rewritten) , numbers -: parse&> rewritten
)
