NB. Reading and writing files. A file is named by text, which may be boxed and may start with ~.
NB. Where one cannot be read or written, these give _1.

NB. The file name y, boxed and with any ~ spelt out.
fboxname =: <@jpath@,@>^:(2 131072 e.~ 3!:0@>)"0@boxopen

NB. The text of a file, or of the part name ; start , length. x may be 'b' for boxed lines,
NB. 'm' for a table of lines, or 's' for text whose lines all end with a line feed.
fread =: 3 : 0
  y =. boxopen y
  try.
    if. 1 < # y do. 1!:11 (fboxname {. y) , 1 { y else. 1!:1 fboxname {. y end.
  catch. _1 end.
:
  text =. freads y
  if. text -: _1 do. _1
  elseif. 'b' e. x do. <;._2 text
  elseif. 'm' e. x do. ];._2 text
  elseif. do. text end.
)

NB. The text of a file, with every line ended by a line feed. x is as for fread.
freads =: 3 : 0
  text =. fread y
  if. text -: _1 do. _1 else. ended toJ text end.
:
  x fread y
)

ended =. , LF #~ *@# *. LF ~: {:

NB. The lines of a file, as a table; or some of them, for name ; first , count.
freadr =: 3 : 0
  y =. boxopen y
  lines =. 'm' fread {. y
  if. (lines -: _1) +. 1 = # y do. lines return. end.
  'first count' =. 2 {. (> 1 { y) , _
  (count <. # lines) {. lines =. first }. lines
)

NB. Writes the text x to the file y, and gives the number of bytes.
fwrite =: 1!:2 writing
NB. Adds the text x to the end of the file y, and gives the number of bytes.
fappend =: 1!:3 writing
NB. As fwrite, for lines: a table has one in each row, and the last is ended too.
fwrites =: {{ (toHOST fputs x) fwrite y }}
NB. As fappend, for lines.
fappends =: {{ (toHOST fputs x) fappend y }}
NB. Writes x to the file y, unless that is what it holds already.
fwritenew =: {{ if. (, x) -: fread y do. 0 else. x fwrite y end. }}

writing =. 1 : 0
:
  try.
    text =. utf8^:(131072 262144 e.~ 3!:0) , x
    (# text) [ text u fboxname y
  catch. _1 end.
)

NB. Any noun as text whose lines all end with a line feed.
fputs =: 3 : 0
  if. 0 e. $ y do. '' return. end.
  y =. ": y
  if. 1 < # $ y do. , y ,"1 LF else. ended toJ y end.
)
NB. Text with every line ended by a line feed.
fgets =: ended@toJ

NB. Writes the text x into a file at a place, given as name ; start.
freplace =: {{ try. (# , x) [ (, x) 1!:12 (fboxname {. y) , {: y catch. _1 end. }}
NB. The places in the file y at which the text x starts.
fss =: {{ if. _1 -: text =. fread y do. _1 else. x ss text end. }}

NB. Replaces text in the file y, where x is old ; new, and says how often it did.
fssrplc =: 4 : 0
  if. _1 -: text =. fread y do. _1 return. end.
  text replaced x ,&< y
)

replaced =. 4 : 0
  'pair name' =. y
  if. 0 = count =. <: # (0 {:: pair) splitnostring x do. 'no match found' return. end.
  if. _1 -: (x rplc pair) fwrite name do. _1 return. end.
  (": count) , ' replacement' , ((count > 1) # 's') , ' made'
)

NB. As fssrplc, for a file of lines.
fstringreplace =: 4 : 0
  if. _1 -: text =. freads y do. _1 return. end.
  text replaced x ,&< y
)

NB. Writes the contents of the files y to the file x, unless it holds them already. Gives whether
NB. it wrote, and the size.
fcopynew =: 4 : 0
  texts =. <@fread"0 boxopen y
  if. (< _1) e. texts do. _1 return. end.
  if. (text =. ; texts) -: fread x do. 0 , # text return. end.
  if. _1 -: text fwrite x do. _1 else. 1 , # text end.
)

NB. Compares the lines of two files, whose names are boxed in y.
fcompare =: 3 : 0
  texts =. <@freads"0 y
  if. (< _1) e. texts do. 'unable to read ' , y {::~ texts i. < _1 return. end.
  LF joinstring 'comparing:' ; (fileline&.> y) , < compare&(<;._2)&>/ texts
)
fileline =. {{ y , '  ' , ((< < < 7 8) { timestamp fstamp y) , '  ' , ": fsize y }}

NB. u fapplylines y applies u to each line of a file. With an x of 1, the lines keep their endings.
fapplylines =: 1 : 0
  0 u fapplylines y
:
  text =. ended 1!:1 fboxname y
  if. # text do.
    for_line. <;.2 text do. u -.&CRLF^:(-. x) > line end.
  end.
  ''
)

NB. About a million bytes of whole lines from a file, given as name ; start, and the next start.
freadblock =: 3 : 0
  'name start' =. y
  left =. 0 >. (1!:4 fboxname name) - start
  if. 0 = left do. '' ; start return. end.
  text =. 1!:11 (fboxname name) , < start , 1e6 <. left
  if. left > 1e6 do. text =. text {.~ (# text) <. >: text i: LF end.
  (ended text) ; start + # text
)

NB. The size of a file, in bytes.
fsize =: (1!:4 :: _1:)"0@fboxname
NB. Whether there is a file or a folder of this name.
fexist =: 0 <: fsize
NB. Those of the boxed names that exist. A name with no box gives itself, or an empty list.
fexists =: #~ fexist
NB. Erases a file, and gives 1.
ferase =: (1!:55 :: _1:)"0@fboxname
NB. Gives the file or folder y the name x, and says whether it could.
frename =: 'native' !: 'rename'
NB. When a file was last changed.
fstamp =: {{ if. # found =. fdir y do. (< 0 1) {:: found else. _1 end. }}
NB. 1 for a file, 2 for a folder, and 0 if there is neither.
ftype =: 3 : 0
  name =. > fboxname y
  (fexist name) + fexist name , '/.'
)
