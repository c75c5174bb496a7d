NB. Suites of tests. A suite is a script, and runs in a locale of its own.

NB. Runs the verbs named test_... in the script y, and gives a report as text.
unittest =: 3 : 0
  script =. , > y
  suite =. cocreate ''
  report =. suite suitereport script
  coerase suite
  'Test: ' , script , LF , report , LF
)

suitereport =. 4 : 0
  report =. ''
  try.
    load__x < y
    x suitehook 'before_all' ; ''
    for_test. suitetests x do. report =. report , x testreport > test end.
    x suitehook 'after_all' ; ''
  catch. report =. report , suitetrouble 'Suite'
  catcht. report =. report , suitetrouble 'Suite'
  end.
  report
)

testreport =. 4 : 0
  label =. y , ' ' , ('.' #~ 0 >. 40 - # y) , ' '
  if. -. (, 0) -: , x suitesetting (y , '_ignore') ; 0 do. label , 'Ignored' , LF return. end.
  try.
    x suitehook 'before_each' ; y
    verdict =. x testverdict y
    x suitehook 'after_each' ; y
    label , verdict
  catch. suitetrouble 'Test'
  catcht. suitetrouble 'Test'
  end.
)

testverdict =. 4 : 0
  try. 'OK' , LF [ x suiteapplied ('test_' , y) ; '' return. catch. catcht. end.
  class =. < , x suitesetting (y , '_expect') ; 'no error'
  if. (dberr '') e. >: I. class = 9!:8 '' do. 'OK' , LF else. 'Fail' , LF , suitemessage '' end.
)

NB. The names of the tests in the locale y, without their prefix. The suite may have its own nl.
suitetests =. 3 : 0
  cocurrent y
  5 }.&.> 'test_' nl f. 3
)

NB. For name ; argument: applies the verb of that name in the suite x, if there is one.
suitehook =. 4 : 0
  if. 3 = nc f. < (> {. y) , '__x' do. x suiteapplied y end.
  EMPTY
)

NB. There is no locative, so that a message names the verb as the suite does.
suiteapplied =. 4 : 0
  cocurrent x
  (> {. y)~ > {: y
)

NB. For name ; default: the noun of that name in the suite x.
suitesetting =. 4 : 0
  'name default' =. y
  if. 0 = nc f. < name , '__x' do. (name , '__x')~ else. default end.
)

suitetrouble =. {{ LF , y , ' Error:' , LF , (suitemessage '') , LF }}
NB. The last error's message, with a bar at the start of every line.
suitemessage =. {{ ; <@('|' , ] }.~ '|' = {.);.2 fgets dberm '' }}
