NB. Most common words and word pairs in a text, ignoring case and punctuation.
rand=: 1000003 | 7919 * 31 + *:
syll=: ;: 'ka lo mi ne su ta ri po an el or ith'
vocab=: (syll ;@:{~ 12 #.inv ])&.> i. 1500
vocab=: vocab , (toupper@{. , }.)&.> vocab
gaps=: ' ';' ';' ';', ';'. ';'! ';LF
r=: rand rand i. 150000
picks=: (1500 * 0 = 7 | r) + (1499 | r) <. (>: 1493 | r) | <. r % 11
text=: ; (picks { vocab) ,. gaps {~ 7 | <. r % 7

letters=: 'abcdefghijklmnopqrstuvwxyz'
blank=: (letters , ' ') {~ letters&i.
words=: [: cutopen blank@tolower
ranked=: ~. \: #/.~
pairs=: 2 <@(' '&joinstring)\ ]
longest=: {~ (i. >./)@:(#@>)
once=: [: +/ 1 = #/.~

work=: 3 : 0
  w=. words text
  p=. pairs w
  top=. (3 {. ranked w) , (1 {. ranked p) , longest w
  ', ' joinstring top , ":&.> (# ~. w) , once p
)
