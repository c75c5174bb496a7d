NB. Charts, on the terminal.

NB. Draws the data y, with the options x.
plot =: ''&$: : (4 : 0)
  pd_z_ 'reset'
  x pd_z_ y
  pd_z_ 'show'
)

NB. Adds data to the chart, or carries out commands, after the options x.
pd =: 3 : 0
  plotdriver plotsampled y
:
  if. (0 < # x) *. -. 2 131072 262144 e.~ 3!:0 x do. 'domain error: the options of a plot must be text' 13!:8 ] 3 end.
  if. # x do. plotdriver x end.
  plotdriver plotsampled y
)

plotdriver =. 'native' !: 'pd'

NB. Turns a range and some functions into points, and leaves other data alone.
plotsampled =. 3 : 0
  if. -. (1 <: L. y) *. 1 < # y do. y return. end.
  'range functions' =. ({. y) , < }. y
  if. 1 = # functions do. functions =. > {. functions end.
  if. 2 = 3!:0 functions do.
    functions =. <;._1 '`' , functions
  elseif. -. (2 = # y) *. 32 = 3!:0 functions do.
    y return.
  end.
  if. 3 >: # range do.
    'low high steps' =. 3 {. range , 200
    range =. low + (high - low) * steps %~ i. >: steps
  end.
  range ; > range&plotvalues each functions
)

NB. The values at x of a verb's representation, or of text that is a verb or a sentence in y.
plotvalues =. 4 : 0
  if. 32 = 3!:0 y do. (< y) 5!:0 :: _. "0 x return. end.
  if. -. (< , 'y') e. ;: y do. y =. '(' , y , ') y' end.
  function =. 3 : y
  values =. function :: (function :: _. "0) x
  NB. A function that fails everywhere is at fault itself, so its error is let through.
  if. *./ 128!:5 , values do. function {. x end.
  values
)
