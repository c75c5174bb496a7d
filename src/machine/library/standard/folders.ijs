NB. Paths and folders.

NB. A path with a leading ~addons, ~temp, ~user or ~ spelt out.
jpath =: 'native' !: 'jpath'
NB. A path with forward slashes.
jpathsep =: '\/'&charsub
NB. A path with backslashes.
winpathsep =: '/\'&charsub
NB. A path with the slashes that this computer uses.
hostpathsep =: jpathsep`winpathsep@.IFWIN
NB. The current folder, or the path of y within it.
jcwdpath =: {{ (1!:43 '') , ((* # y) # '/') , y }}
NB. A path that starts from the root.
abspath =: jcwdpath^:(-.@(('/' = {.) +. IFWIN *. ':' = 1 { 2&{.))@jpathsep
NB. The folder and the name in a path, each in a box.
fpathname =: +./\.@('/'&=) (# ; -.@[ # ]) ]

NB. Makes the folder y, and any that lead to it, and says whether it is now there.
fpathcreate =: 3 : 0
  y =. (jpath y) , '/'
  (1!:5 :: 0:)"0 (y = '/') # <\ y
  2 = ftype y
)

NB. A row for each file that fits the pattern y: its name, time, size and permissions.
fdir =: 1!:0@fboxname

NB. Lists the files that fit the pattern y, or that are in the folder y. x may be 1 for the
NB. boxed paths of the files, or 2 for rows as fdir gives them.
dir =: 0&$: : (4 : 0)
  found =. fdir y =. pattern y
  folder =. 'd' = 4&{@> 4 {"1 found
  if. x -: 1 do. found =. found #~ -. folder end.
  if. 0 = # found do. EMPTY
  elseif. x -: 1 do. (0 {:: fpathname y)&,&.> {."1 found
  elseif. x -: 2 do. found
  elseif. do.
    sizes =. folder {"0 2 ((12 ": ,. > 2 {"1 found) ,. ' ') ,:"1 '   <dir>     '
    times =. timestamp@> 1 {"1 found
    times =. '-' (< a: ; 2 6)} (< a: ; < < 7 8) { times
    ((> {."1 found) ,. sizes ,. times) \: folder
  end.
)

NB. The pattern for all that is in y, if y is a folder.
pattern =. 3 : 0
  y =. > fboxname y
  if. 0 = # y do. , '*' elseif. 2 = ftype y do. y , ('/' #~ '/' ~: {: y) , '*' elseif. do. y end.
)

NB. The boxed paths of the folder y and of all the folders inside it.
dirpath =: 3 : 0
  y =. (}:^:('/' = {:)) jpath y
  found =. 1!:0 y , ('/' #~ * # y) , '*'
  inner =. ({."1 found) #~ 'd' = 4&{@> 4 {"1 found
  ((* # y) # < y) , ; dirpath&.> (y , '/' #~ * # y)&,&.> inner
)

NB. The path, time and size of each file that fits y, in its folder or in any inside that.
dirtree =: 3 : 0
  'top wanted' =. fpathname pattern y
  files =. 0 3 $ a:
  for_folder. ((0 = # top) # < '') , ,&'/'&.> dirpath top do.
    found =. 1!:0 (> folder) , wanted
    found =. found #~ 'd' ~: 4&{@> 4 {"1 found
    files =. files , (folder ,&.> {."1 found) ,. 1 2 {"1 found
  end.
  files
)
