NB. Dependency layers, critical path and crew timing for a set of jobs.
jobs =: 1500
edges =: ~. (#~ </"1) /:~"1 ?. 9000 2 $ jobs
effort =: 1 + 23 | 7 * *: i. jobs
needs =: (i. jobs) <@({."1@] #~ [ = {:"1@])"0 _ edges

finish =: {{ x + (>./@(0 , {&y))@> needs }}
critical =: {{ >./ y&finish^:_ jobs # 0 }}

crew =: {{
  waiting =. #@> needs
  ends =. busy =. i. 0
  clock =. 0
  whilst. (# busy) +. 0 e. waiting do.
    start =. (({.~ # <. y - (# busy)"_)) I. waiting = 0
    waiting =. _1 start} waiting
    busy =. busy , start
    ends =. ends , clock + start { effort
    clock =. <./ ends
    for_job. busy #~ ends = clock do.
      freed =. {:"1 edges #~ job = {."1 edges
      waiting =. (<: freed { waiting) freed} waiting
    end.
    'busy ends' =. (ends > clock)&#&.> busy ; ends
  end.
  clock
}}

work =: {{ (critical jobs # 1) , (critical effort) , crew"0 ] 2 3 5 8 12 20 40 60 }}
