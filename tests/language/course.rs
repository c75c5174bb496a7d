//! The course, played through its own prompt.

use std::path::Path;

use crate::near_misses::{answers, problems};
use crate::session::{Console, project_files, unwrapped};

const PROGRESS: &str = "progress";

pub fn take(console: &mut Console, lesson: Option<&str>, answers: &str) -> String {
    console.during(answers, |session| {
        session.learn(lesson.map(Path::new), Some(Path::new(PROGRESS)));
        while session.is_learning() {
            session.answer(jlite::Echo::Results);
        }
    })
}

pub fn file(console: &Console, name: &str) -> String {
    String::from_utf8(console.world.borrow().files[Path::new(name)].clone()).unwrap()
}

pub fn with_file(name: &str, text: &str) -> Console {
    let console = Console::new();
    console.world.borrow_mut().files.insert(name.into(), text.into());
    console
}

#[test]
fn every_lesson_can_be_played_to_its_end() {
    let lessons = project_files("docs/lessons");
    let mut progress = String::from("jlite progress 1\n");
    for (path, text) in &lessons {
        let answers = answers(text);
        let mut console = with_file(PROGRESS, &progress);
        let printed = take(
            &mut console,
            None,
            &answers.iter().map(|answer| format!("'no'\n)hint\n{answer}\n")).collect::<String>(),
        );
        assert!(
            printed.starts_with(&text.lines().next().unwrap()[2..]),
            "{}: {printed}",
            path.display()
        );
        assert!(
            answers.len() >= 3 && printed.contains("end of the lesson") && !printed.contains("\n|"),
            "{printed}"
        );
        assert_eq!(
            [printed.matches("Right.").count(), printed.matches("\nHint:").count()],
            [answers.len(); 2],
            "{printed}"
        );
        progress = file(&console, PROGRESS);
    }
    assert!(lessons.len() >= 25);
    assert!(take(&mut with_file(PROGRESS, &progress), None, "").contains("finished the course"));
}

#[test]
fn a_noun_is_judged_by_its_value_and_shown_beside_what_was_wanted() {
    let printed = take(&mut Console::new(), Some("nouns"), "6 28\n+: 3 14 15\n");
    assert!(
        printed.contains("  yours (shape 2)    wanted (shape 3)\n  6 28               6 28 30\n"),
        "{printed}"
    );
    assert!(printed.contains("Right. The lesson's own answer:\n       2 * 3 14 15\n"), "{printed}");
}

#[test]
fn a_verb_is_judged_on_several_arguments() {
    let printed = take(&mut Console::new(), Some("trains"), "6:\n{{ (>./ y) - <./ y }}\n");
    assert!(printed.contains("Not yet. For `spread _2 5 0 1`"), "{printed}");
    assert_eq!(printed.matches("Right.").count(), 1, "{printed}");
}

#[test]
fn a_learner_who_is_astray_gets_a_word_and_a_picture_gets_none() {
    let printed = take(&mut Console::new(), Some("nouns"), ")skip\n60 % 1 2 3 -4\n");
    assert!(printed.contains("`1 2 3 _4`"), "{printed}");
    let printed = take(&mut Console::new(), Some("trains"), ">./ 3 9\n<./ 3 9\n");
    assert_eq!(printed.matches("wants a verb").count(), 1, "{printed}");
    let printed = take(&mut Console::new(), Some("pictures"), "viewmat = i. 2\n");
    assert!(printed.contains("│██  │") && !printed.contains("Not yet"), "{printed}");
}

#[test]
fn a_teachers_lists_and_tables_keep_their_lines() {
    let lesson = "# Mine\n\n1. one\n2. two\n* three\n\n| a | b |\n| - | - |\n";
    let printed = take(&mut with_file("mine.md", lesson), Some("mine.md"), "");
    for line in ["1. one", "2. two", "* three", "    | a | b |"] {
        assert!(printed.lines().any(|shown| shown == line), "{printed}");
    }
}

#[test]
fn a_lesson_may_have_any_fence_that_check_takes() {
    let lesson = "# Mine\n\n~~~J\n\ta =: 3\n~~~\n\n## Exercise\n\n  ````j\n     a\n  3\n  ````\n";
    let printed = take(&mut with_file("mine.md", lesson), Some("mine.md"), "a\n");
    assert!(printed.contains("3\nRight.\n"), "{printed}");
}

#[test]
fn fences_in_quotes_and_lists_are_run_and_may_be_answers() {
    let lesson = "# Mine\n\n> ```j\n>    a =: 3\n> ```\n\n## Exercise\n\n\
        1. Give `a`.\n   ```j\n      a + 0\n   3\n   ```\n2. Rest.\n";
    let printed = take(&mut with_file("mine.md", lesson), Some("mine.md"), "a\n");
    let (task, after) = printed.split_once("Right.").expect(&printed);
    assert!(task.contains("1. Give `a`.") && !task.contains("a + 0"), "{printed}");
    assert!(!task.contains("Rest.") && after.contains("2. Rest."), "{printed}");
}

#[test]
fn a_learner_goes_on_from_where_they_left() {
    let mut console = Console::new();
    take(&mut console, None, ")skip\n)quit\n");
    assert_eq!(file(&console, PROGRESS), "jlite progress 2\n1-1 nouns\n");
    let printed = take(&mut console, None, "");
    assert!(printed.contains("Exercise 2 of") && !printed.contains("Exercise 1 of"), "{printed}");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let mut console = with_file(PROGRESS, "jlite progress 1\nnonsense");
    take(&mut console, None, ")skip\n");
    assert_eq!(file(&console, "progress.damaged-1"), "jlite progress 1\nnonsense");
    assert_eq!(file(&console, PROGRESS), "jlite progress 2\n1-1 nouns\n");

    let mut console = with_file(PROGRESS, "jlite progress 3\n???");
    assert!(take(&mut console, None, ")skip\n").contains("newer jlite"));
    assert_eq!(file(&console, PROGRESS), "jlite progress 3\n???");
}

#[test]
fn a_teachers_lesson_runs_as_windows_saves_it() {
    let lesson = "\u{feff}# Mine\n\n```j\n   a =: 1 2\n```\n\n## Exercise\n\nSum `a`.\n\n```j\n   +/ a\n3\n```\n";
    let printed = take(
        &mut with_file("mine.md", &lesson.replace('\n', "\r\n")),
        Some("mine.md"),
        "a =: 0\n)again\n+/ a\n",
    );
    assert!(printed.starts_with("Mine\n") && printed.contains("3\nRight.\n"), "{printed}");
}

#[test]
fn every_problem_can_be_played_to_its_end() {
    let (mut console, mut problems) = (Console::new(), problems());
    assert_eq!(problems.len(), 60);
    while !problems.is_empty() {
        let mut fresh = Console::new();
        fresh.world.borrow_mut().files = console.world.borrow().files.clone();
        let set = take(&mut fresh, Some("practice"), ")quit");
        let title = format!("# {}\n", set.lines().next().unwrap());
        let problem =
            problems.remove(problems.iter().position(|it| it.starts_with(&title)).expect(&set));
        let printed = take(&mut fresh, Some("practice"), &answers(&problem)[0]);
        let last_line = problem.trim_end().lines().nth_back(1).unwrap().trim();
        assert!(printed.contains("next problem") && printed.contains(last_line), "{printed}");
        assert!(!set.contains(last_line) || last_line.len() < 3, "{set}");
        console = fresh;
    }
    let list = console
        .during("", |it| it.list_lessons(&["practice/grids".into()], Some(Path::new(PROGRESS))));
    assert!(
        list.lines().count() > 1
            && list.lines().all(|it| it.contains("grids") && it.ends_with("done")),
        "{list}"
    );
}

/// What is said to some lines, at an exercise that has this task and this model answer.
fn judged(task: &str, model: &str, lines: &str) -> String {
    let lesson = format!(
        "# Mine\n\n```j\n   data =: 3 1 4 1 5\n```\n\n## Exercise\n\n{task}\n\n```j\n{model}\n```\n"
    );
    let printed = take(&mut with_file("mine.md", &lesson), Some("mine.md"), lines);
    unwrapped(printed.split_once("leaves.").unwrap().1)
}

#[test]
fn a_wrong_value_is_told_its_slip() {
    for (model, answer, slip) in [
        ("i. 2 3", "|: i. 2 3", "transposed"),
        ("1 + i. 4", "i. 4", "1 too small"),
        ("i. 4", "i. 5", "too many at the end"),
        ("+/ data", "< +/ data", "still boxed"),
        ("data > 2", "data <: 2", "mask is inverted"),
        ("+/ data", ", +/ data", "list of one item, and an atom"),
        (", +/ data", "+/ data", "an atom, and a list of one"),
        ("+/ data", "\": +/ data", "only looks like"),
        ("/:~ data", "data", "order is not"),
        ("|. data", "data", "reverse order"),
        ("f =: +/\"1\n   f i. 2 3", "+/", "rank is missing"),
        ("f =: >./\n   f 1 2\n   f 2 1", "{:", "on some examples only, such as `f 1 2`"),
    ] {
        let printed = judged("Do it.", &format!("   {model}"), answer);
        assert!(printed.contains(slip) && !printed.contains("Right."), "{answer}: {printed}");
    }
}

#[test]
fn to_type_the_wanted_value_is_no_answer() {
    for (model, answer, is_right) in [
        ("+/ data", "14", false),
        ("+/ data", "7 + 7 + 0 * {. data", false),
        ("+/ data", "t =: 3 1 4 1 5\n+/ t", false),
        ("+/ data", "t =: +/\\ data\n{: t", true),
        ("+/ data", "1 #. data", true),
        ("# data", "5", false),
        ("2 * 3 4", "6 8", false),
        ("2 * 3 4", "+: 3 4", true),
        ("i. 2 2", "2 2 $ 0 1 2 3", false),
        ("2 2 $ 0 1 2 3", "2 2 $ 0 1 2 3", true),
    ] {
        let printed = judged("Do it.", &format!("   {model}"), answer);
        assert_eq!(printed.contains("Right."), is_right, "{answer}: {printed}");
        assert_eq!(printed.contains("work it out"), !is_right, "{answer}: {printed}");
    }
}

#[test]
fn a_helper_is_no_answer_and_an_adverb_may_be_one() {
    let model = "   sum =: +/\n   mean =: sum % #\n   mean data";
    let printed = judged("Write `mean`.", model, "total =: +/\nmean =: total % #");
    assert!(
        printed.contains("as a helper")
            && printed.contains("Right.")
            && !printed.contains("Not yet"),
        "{printed}"
    );
    let printed =
        judged("Write `twice`.", "   twice =: ^:2\n   +: twice 3", "+:\ntwice =: {{ u u y }}");
    assert!(printed.contains("wants an adverb") && printed.contains("Right."), "{printed}");
}

#[test]
fn an_exercise_may_forbid_loops_and_words() {
    let task = "Write `total`.\n\nWithout: loops, `+/`, `sort`";
    for (answer, objection) in [
        ("total =: {{ s =. 0 for_k. y do. s =. s + k end. }}", Some("without loops")),
        ("add =: 3 : '(+) / y'\ntotal =: add@]", Some("without `+/`")),
        ("total =: 1 #. sort_z_", Some("without `sort`")),
        ("total =: 1&#. NB. not +/", None),
    ] {
        let printed = judged(task, "   total =: 1&#.\n   total data", answer);
        assert!(printed.contains(objection.unwrap_or("Right.")), "{printed}");
        assert_eq!(printed.contains("Right."), objection.is_none(), "{printed}");
    }
}

#[test]
fn a_skipped_exercise_is_not_done_and_is_set_again() {
    let exercise = |sentence| format!("## Exercise\n\nDo it.\n\n```j\n   {sentence}\n```\n\n");
    let lesson = format!("# Mine\n\n{}", ["i. 2", "i. 3", "i. 4"].map(exercise).concat());
    let mut console = with_file("mine.md", &lesson);
    assert!(take(&mut console, Some("mine.md"), "i. 2\n)skip\ni. 4").contains("not done"));
    assert_eq!(file(&console, PROGRESS), "jlite progress 2\n3-2 mine.md\n");
    let printed = take(&mut console, Some("mine.md"), "i. 3");
    assert!(
        printed.matches("Exercise").count() == 1 && printed.contains("end of the lesson"),
        "{printed}"
    );
    assert_eq!(file(&console, PROGRESS), "jlite progress 2\n3 mine.md\n");
}
