NB. Tables as text with commas between the fields.

csvlayout =. ',' ; '"'

NB. The text y as a table of boxed texts.
fixcsv =: csvlayout&fixdsv
NB. One line as a list of boxed texts.
chopcsv =: ,@fixcsv
NB. As fixcsv, for the text of the file y. It gives _1 if the file cannot be read.
readcsv =: 3 : 0
  if. _1 -: text =. fread csvnamed^:(fexist csvnamed y) y do. _1 return. end.
  text =. dsvdecoded text
  NB. Where the decimal point is a comma, spreadsheets put semicolons in what they call CSV.
  if. -. dsvdeclares text do.
    if. ';' csvseparates text do.
      'this file has semicolons between its fields: use ('';'' ; ''"'') readdsv' dbsig 3
    elseif. TAB csvseparates text do.
      'this file has tabs between its fields: use readdsv' dbsig 3
    end.
  end.
  csvlayout dsvtable text
)
NB. Whether most of the first lines of y have an x outside quotes, and fewer have a comma.
csvseparates =. 4 : 0
  start =. toJ (4096 <. # y) {. y
  lines =. <;._2 LF ,~ (-. ~:/\ start = '"') # start
  (+/ x&e.@> lines) > (+/ ','&e.@> lines) >. <. -: +/ 0 < #@> lines
)
NB. The table y as text, with its texts in quotes.
makecsv =: csvlayout&makedsv
NB. Writes the table x to the file y, and gives the number of bytes, or _1.
writecsv =: {{ x writedsv (csvnamed y) ; ',' }}
NB. As writecsv, but adds rows to the end of the file.
appendcsv =: {{ x appenddsv (csvnamed y) ; ',' }}

NB. The name of a file, with .csv added if it has no extension.
csvnamed =. {{ name , '.csv' #~ -. '.' e. (*./\. -. name e. '/\') # name =. > fboxname y }}
