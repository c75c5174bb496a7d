NB. Directory sizes recovered from a terminal log of cd and ls commands.
seed=: 7
roll=: 3 : 'y | <. 256 %~ seed=: 2147483648 | 12345 + 1103515245 * seed'
explore=: 3 : 0
  log=. '$ ls' , LF
  for_f. i. >: roll 6 do. log=. log , (": 1 + roll 40000) , ' f' , (": f) , '.txt' , LF end.
  for_d. 'abcd' {.~ (y > 0) * 2 + roll 3 do.
    log=. log , 'dir ' , d , LF , '$ cd ' , d , LF , (explore y - 1) , '$ cd ..' , LF
  end.
  log
)
session=: '$ cd /' , LF , explore 8

readlog=: 3 : 0
  cwd=. 0 $ a:
  owners=. 0 $ a:
  sizes=. i. 0
  for_line. LF cut y do.
    w=. ' ' splitstring > line
    if. w -: cut '$ cd ..' do. cwd=. }: cwd
    elseif. 3 = # w do. cwd=. cwd , {: w
    elseif. *./ (0 {:: w) e. '0123456789' do.
      owners=. owners , <@('/'&joinstring)\ cwd
      sizes=. sizes , (# cwd) # ". 0 {:: w
    end.
  end.
  owners +//. sizes
)

work=: 3 : 0
  s=. readlog session
  (# s) , (+/ s #~ s <: 100000) , <./ s #~ s >: ({. s) % 10
)
