NB. Matches students to tutors by deferred acceptance and confirms that no pair would rather swap.
scramble =: 1000003 | 32452843 + ] * 1000003 | 45742 * ]
count =: 190
label =: 4 : '< x , ": y'
students =: 'student'&label"0 i. count
tutors =: 'tutor'&label"0 i. count
NB. Shared tastes make the competition long.
tastes =: 3 : '/:"1 (i. count) +"1 ] 90 | scramble y + i. count , count'
wishes =: tutors {~ tastes 0
rankings =: students {~ tastes 500000
match =: 3 : 0
  free =. students
  partner =. count # a:
  asked =. count # 0
  while. # free do.
    student =. {. free
    free =. }. free
    who =. students i. student
    tutor =. tutors i. (< who , who { asked) { wishes
    asked =. (>: who { asked) who} asked
    rival =. tutor { partner
    if. </ (tutor { rankings) i. student , rival do.
      partner =. student tutor} partner
      free =. free , rival -. a:
    else. free =. free , student end.
  end.
  partner ; asked
)
work =: 3 : 0
  'partner asked' =. match ''
  tempted =. (wishes i."1 tutors) < asked - 1
  willing =. (rankings i."1 students) < rankings i."1 0 partner
  (+/ asked) , (+/ (i. count) * students i. partner) , +/ , tempted *. |: willing
)
