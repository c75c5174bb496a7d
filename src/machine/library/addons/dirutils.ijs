NB. Small helps with folders.

NB. The path y, ending with a slash.
addPS =: , '/' #~ '/' ~: {:
NB. The path y, without a slash at its end.
dropPS =: }:^:('/' = {:)
NB. Whether each of the folders y exists.
direxist =: 2 = ftype@>@boxopen
NB. Makes the folder y, and any that lead to it. It gives a 1 for each that it made.
pathcreate =: 3 : 0
  y =. addPS jpath y
  folders =. (y = '/') # <\ y
  if. # folders =. folders #~ -. direxist folders do. 1!:5 folders else. 0 $ 0 end.
)
NB. Makes each of the folders y in turn. It gives a list, with a 0 for each that was there already.
dircreate =: {{ if. direxist y do. 0 else. {. 1!:5 fboxname y end. }}"0@,@boxopen
