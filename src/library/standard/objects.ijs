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

NB. A table of the objects: the nouns that hold each, its number, its creator and its path.
costate =: 3 : 0
  holders =. conouns f. ''
  held =. {.@".@(cofullname f.)@> holders
  state =. ,: ;: 'refs id creator path'
  for_object. 18!:1 ] 1 do.
    creator =. {. (". 'COCREATOR__object' #~ 0 = 4!:0 < 'COCREATOR__object') , a:
    path =. ' ' joinstring 18!:2 object
    state =. state , (' ' joinstring holders #~ held = object) ; object , creator , < path
  end.
  state
)
