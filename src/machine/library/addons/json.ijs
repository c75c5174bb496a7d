NB. JSON. An array is a list of boxes, and an object is a table of two rows: its keys above its
NB. values. The words true, false and null are the texts json_true, json_false and json_null.

NB. The noun that some JSON text stands for.
dec_json =: 'native' !: 'decode json'
NB. The JSON text for a noun.
enc_json =: 'native' !: 'encode json'

NB. The boxed value for the key x in the object y, or _1.
gethash_json =: 4 : 0
  if. 0 e. $ y do. _1 return. end.
  place =. (,&.> {. y) i. < , > x
  if. place < {: $ y do. (< 1 , place) { y else. _1 end.
)
NB. Whether y is an object with no keys.
emptyhash_json =: {{ (32 = 3!:0 y) *. (2 = # $ y) *. 0 e. $ y }}
NB. Whether y is an array with no items.
emptyarray_json =: {{ (32 = 3!:0 y) *. (, 0) -: $ y }}
