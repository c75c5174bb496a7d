NB. Rebuilds directory sizes from a terminal transcript using a table keyed by path.
folders =: ;: 'music notes photos letters'
visit =: 4 : 0
  seed =. 1000003 | 11 + 16807 * y
  files =. ; {{ < (": 1 + 99991 | y * 7919) , ' file' , (": 97 | y) , LF }}"0 seed + i. 1 + 4 | seed
  lines =. '$ ls' , LF , files
  if. x do.
    for_folder. folders {.~ 2 + 3 | seed do.
      lines =. lines , '$ cd ' , (> folder) , LF , ((x - 1) visit seed + folder_index) , '$ cd ..' , LF
    end.
  end.
  lines
)
transcript =: 6 visit 5
work =: 3 : 0
  path =. , < 'root'
  keys =. , < 'root/'
  sizes =. , 0
  for_line. <;._2 transcript do.
    fields =. cut > line
    if. fields -: (, '$') ; 'cd' ; '..' do. path =. }: path
    elseif. (< 'cd') = 1 { fields do.
      path =. path , {: fields
      keys =. keys , < ; path ,&.> '/'
      sizes =. sizes , 0
    elseif. '$' ~: {. > line do.
      slots =. keys i. <@;\ path ,&.> '/'
      sizes =. ((slots { sizes) + ". 0 {:: fields) slots} sizes
    end.
  end.
  (# keys) , (+/ (#~ <:&100000) sizes) , <./ (#~ ] >: 10 %~ {.) sizes
)
