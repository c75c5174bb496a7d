NB. Tables as pictures, on the terminal.

NB. Shows the table y in colours, which run through the rows of red, green and blue in x.
viewmat =: ''&$: : ('native' !: 'viewmat')
NB. Shows a table whose atoms are colours.
viewrgb =: 'native' !: 'viewrgb'
NB. Saves the last picture as the PNG file y.
savemat =: 'native' !: 'savemat'
NB. Saves the last picture as the PNG file y.
savemat_jviewmat_ =: 'native' !: 'savemat'
