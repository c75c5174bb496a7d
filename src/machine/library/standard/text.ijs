NB. Lines, paragraphs and columns of words.

NB. Lays out words in columns, in a table as wide as x, or as the terminal.
list =: ({.@wcsize $: ]) : (4 : 0)
  if. 0 e. $ y do. i. 0 0 return. end.
  if. L. y do. words =. ":@> , y
  elseif. 1 < # $ y do. words =. ": y
  elseif. do. words =. > cutopen (CR , LF , TAB , ' ') charsub ": y end.
  words =. (,"_1 ,. words) ,. ' '
  across =. 1 >. (# words) <. <. x % {: $ words
  (- across) ,\ words
)

NB. Joins boxed lines, with line feeds between.
tolist =: {{ LF joinstring ":&.> , y }}

NB. Makes each paragraph of y one line. Empty lines and indents part paragraphs.
topara =: 3 : 0
  y =. toJ y
  lone =. (y = LF) > (1 |.!.0 y e. LF , ' ') +. _1 |.!.1 y = LF
  ' ' (I. lone)} y
)

NB. Boxes the paragraphs of y, each made one line.
cutpara =: 3 : 0
  y =. topara y
  last =. (y = LF) > 1 |.!.0 y = LF
  open =. -. LF = {: y
  (last , open # 1) <;._2 y , open # LF
)

NB. Breaks one paragraph into lines of at most x characters, each ended by a line feed.
foldpara =: 4 : 0
  lines =. ''
  y =. dltb y
  x =. 1 >. {. x
  while. x < # y do.
    NB. A line may end before a blank or after a hyphen.
    end =. x <. ((' ' = (>: x) {. y) +. 0 , '-' = x {. y) i: 1
    lines =. lines , (dtb end {. y) , LF
    y =. dlb end }. y
  end.
  lines , y , LF
)

NB. Breaks each paragraph of y into lines of at most x characters.
foldtext =: {{ }: ; x&foldpara&.> LF splitstring topara y }}

NB. The lines that are only in x, marked 0, or only in y, marked 1, with their places.
compare =: 4 : 0
  'x y' =. ([: <;._2 ,&LF@toJ)^:(0 = L.)&.> x ,&< y
  if. x -: y do. 'no difference' return. end.
  NB. The length of the longest common run of lines, from each pair of places to the end.
  common =. ,: 0 #~ >: # y
  for_line. |. x do.
    common =. common ,~ >./\. ({. common) >. 0 ,~ (line = y) * >: }. {. common
  end.
  report =. 0 $ a:
  i =. j =. 0
  while. (i < # x) +. j < # y do.
    if. (i = # x) +. j = # y do. side =. i = # x
    elseif. (i { x) = j { y do. side =. 2
    elseif. do. side =. </ common {~ ((>: i) , j) ; i , >: j end.
    if. side < 2 do.
      at =. side { i , j
      report =. report , < (": side) , ' [' , (": at) , '] ' , (side ; at) {:: x ,&< y
    end.
    'i j' =. (i , j) + side ~: 1 0
  end.
  LF joinstring report
)
