//! The course, played through its own prompt.

use std::path::Path;

use crate::session::{Console, project_files};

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
        let answers: Vec<&str> = text
            .split("</summary>\n\n```j\n   ")
            .skip(1)
            .map(|rest| rest.lines().next().unwrap())
            .collect();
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
    assert!(lessons.len() >= 12);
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
    assert_eq!(file(&console, PROGRESS), "jlite progress 1\n1 nouns\n");
    let printed = take(&mut console, None, "");
    assert!(printed.contains("Exercise 2 of") && !printed.contains("Exercise 1 of"), "{printed}");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let mut console = with_file(PROGRESS, "jlite progress 1\nnonsense");
    take(&mut console, None, ")skip\n");
    assert_eq!(file(&console, "progress.damaged-1"), "jlite progress 1\nnonsense");
    assert_eq!(file(&console, PROGRESS), "jlite progress 1\n1 nouns\n");

    let mut console = with_file(PROGRESS, "jlite progress 2\n???");
    assert!(take(&mut console, None, ")skip\n").contains("newer jlite"));
    assert_eq!(file(&console, PROGRESS), "jlite progress 2\n???");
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
