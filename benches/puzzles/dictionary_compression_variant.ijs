NB. Compresses a text with the Lempel-Ziv-Welch method and expands it again.
scramble =: 1000003 | 1299709 + ] * 1000003 | 40692 * ]
words =: ;: 'the river runs under a stone bridge and past old mills where herons wait for fish'
text =: ; ,&' '&.> words {~ (# words) | scramble i. 1500
compress =: 3 : 0
  dictionary =. <@,"0 a.
  codes =. i. 0
  phrase =. ''
  for_letter. y do.
    longer =. phrase , letter
    if. (< longer) e. dictionary do. phrase =. longer
    else.
      codes =. codes , dictionary i. < phrase
      dictionary =. dictionary , < longer
      phrase =. , letter
    end.
  end.
  codes , dictionary i. < phrase
)
expand =: 3 : 0
  dictionary =. <@,"0 a.
  output =. previous =. ({. y) {:: dictionary
  for_code. }. y do.
    if. code < # dictionary do. entry =. code {:: dictionary
    else. entry =. previous , {. previous end.
    output =. output , entry
    dictionary =. dictionary , < previous , {. entry
    previous =. entry
  end.
  output
)
work =: 3 : 0
  codes =. compress text
  (# codes) , (+/ codes) , text -: expand codes
)
