NB. JSON in plain arrays. A list of numbers has no boxes, and an object has a row for each key.

NB. The noun that some JSON text stands for.
dec_pjson_ =: 'native' !: 'decode pjson'
NB. The JSON text for a noun.
enc_pjson_ =: 'native' !: 'encode pjson'
