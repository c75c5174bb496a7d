NB. JSON. An array is a list of boxes, and an object is a table of two rows: its keys above its
NB. values. The words true, false and null are the texts json_true, json_false and json_null.

NB. The noun that some JSON text stands for.
dec_json =: 3 : 0
  NB. The values read so far, in a box for each array or object that is still open.
  open =. , < 0 $ a:
  for_token. '"[^"\\]*(?:\\.[^"\\]*)*"|[][{}]|[^][{}\s,:"]+|"' rxall y do.
    text =. > token
    if. ({. text) e. '[{' do. open =. open , < 0 $ a: continue. end.
    if. ({. text) e. ']}' do.
      'the JSON closes what it did not open' assert 1 < # open
      value =. (|:@($~ -:@# , 2:))^:('}' = {. text) > {: open
      open =. }: open
    else.
      value =. scalar text
    end.
    open =. (< (> {: open) , < value) _1} open
  end.
  'the JSON must hold one complete value' assert (1 = # open) *. 1 = # > {. open
  (0 ; 0) {:: open
)

scalar =. 3 : 0
  if. ('"' = {. y) *. 1 < # y do. '(?:\\u[[:xdigit:]]{4})+|\\.' unescaped rxapply }. }: y
  elseif. (< y) e. keywords do. 'json_' , y
  elseif. '-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?' rxeq y do. ". '-_Ee' charsub y -. '+'
  elseif. do. (y , ' is not JSON') assert 0 end.
)

keywords =. ;: 'true false null'
escapes =. 'bfnrt"\'
escaped =. (8 12 10 13 9 { a.) , '"\'

unescaped =. 3 : 0
  if. 'u' = 1 { y do. utf8 u: dfh 2 }."1 ] _6 ]\ y else. (escapes ,. escaped) charsub }. y end.
)

NB. The JSON text for a noun.
enc_json =: 3 : 0
  if. (2 = # $ y) *. (2 = # y) *. 32 = 3!:0 y do.
    '{' , (',' joinstring (enc_json@[ , ':' , enc_json@])&.>/ y) , '}'
  elseif. (2 > # $ y) *. 2 131072 262144 e.~ 3!:0 y do.
    if. (< y) e. 'json_'&,&.> keywords do. 5 }. y else. quoted utf8 , y end.
  elseif. # $ y do. '[' , (',' joinstring <@enc_json"_1 y) , ']'
  elseif. L. y do. enc_json > y
  elseif. do. '_-' charsub (":!.16) _1&x:^:(128 = 3!:0) y end.
)

quoted =. 3 : 0
  y =. y rplc escaped ;"0 1 '\' ,. escapes
  '"' , ('[\x00-\x1f]' ('\u' , _4 {.!.'0' hfd@(a. i. {.)) rxapply y) , '"'
)
