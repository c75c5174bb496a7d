NB. Locales, classes and objects. A class is a named locale, and an object a numbered one.

NB. Makes y the current locale.
cocurrent =: 'native' !: 'cocurrent'
NB. Starts the class y, by making it the current locale.
coclass =: 'native' !: 'cocurrent'
NB. The boxed name of the current locale.
coname =: 18!:5
NB. Makes the locale y, or a numbered one if y is empty.
cocreate =: 18!:3@boxxopen
NB. Erases the boxed locales y.
coerase =: 18!:55
NB. Erases the current locale. An object's destroy verb ends with it.
codestroy =: 18!:55@(18!:5)@(''"_)
NB. Erases every object.
coreset =: 0 0 $ 18!:55@(18!:1)@1:
NB. The path of the locale y. Given x, it makes that the path.
copath =: 18!:2&boxxopen
NB. The boxed names of the named locales for 0, of the numbered ones for 1, or of all.
conl =: 18!:1@(, 0 1 #~ 0 = #)
NB. As conl, laid out in columns.
conames =: list@conl
NB. The name y, as a locative in the current locale.
cofullname =: 3 : 0
  y , (('_' = {: y) +: +./ '__' E. , y) # '_' , (> 18!:5 '') , '_'
)

NB. The boxed locales that have a name y of their own.
cofind =: 3 : 0
  found =. 0 $ a:
  for_locale. conl '' do.
    found =. found , locale #~ (< , y) e. nl__locale ''
  end.
  found
)

NB. A row for each locale that has a name y of its own: the locale, and the value there.
cofindv =: 3 : 0
  homes =. cofind y
  homes ,. ".&.> (y , '_')&,&.> ,&'_'&.> homes
)

NB. As nl, with the names that the current locale inherits, but not those of z.
copathnl =: 3 : 0
  '' copathnl f. y
:
  found =. 0 $ a:
  for_locale. lineage 18!:5 '' do. found =. found , x nl__locale y end.
  /:~ ~. found
)

NB. A row for each name that copathnl gives: the name, then each locale of the path that has it.
copathnlx =: 3 : 0
  '' copathnlx f. y
:
  rows =. ,. found =. x copathnl f. y
  held =. (# found) # ,: ''
  for_locale. lineage 18!:5 '' do.
    held =. held ,. has =. found e. x nl__locale y
    rows =. rows ,. has #&.> locale
  end.
  rows /: held i."1 ] 1
)

lineage =. (< , 'z') -.~ , , 18!:2

NB. Makes an object of the class y. Given x, it also runs the object's create verb on x.
conew =: 3 : 0
  (18!:5 '') instance y
:
  object =. (18!:5 '') instance y
  create__object x
  object
)

instance =. 4 : 0
  object =. 18!:3 ''
  object inherit y
  COCREATOR__object =: x
  object
)

NB. Adds the classes y, and what they inherit, to the path of the current locale.
coinsert =: {{ (18!:5 '') inherit y }}

inherit =. 4 : 0
  path =. (18!:2 x) , ; (, 18!:2)&.> <"0 , ,&.> cutopen y
  ((~. path -. < , 'z') , < , 'z') 18!:2 x
)

NB. The nouns of the current locale that hold an object.
conouns =: 3 : 0
  found =. nl f. 0
  found #~ (18!:1 ] 1) e.~ {.@boxopen@".@(cofullname f.)@> found
)

NB. The nouns that hold the object y, its number, its creator and its path.
coinfo =: 3 : 0
  object =. {. boxopen y
  holders =. conouns f. ''
  holders =. holders #~ object = {.@".@(cofullname f.)@> holders
  creator =. {. (". 'COCREATOR__object' #~ 0 = 4!:0 < 'COCREATOR__object') , a:
  (' ' joinstring holders) ; object , creator , < ' ' joinstring 18!:2 object
)

NB. A table with a heading, and the row that coinfo gives for each object.
costate =: 3 : 0
  state =. ,: ;: 'refs id creator path'
  for_object. 18!:1 ] 1 do. state =. state , coinfo f. object end.
  state
)
