//! Every exercise takes its own answers, and refuses them with one word changed. `tests/equivalents`
//! lists the changes that make no difference to any fair argument.

use std::collections::BTreeSet;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use jlite::{Assistant, Echo, Role};

use crate::course::with_file;
use crate::session::{Console, project_file, project_files};

/// Words that are easily taken for each other.
const ALIKE: &[&str] = &[
    "> >: <", "< <:", "= ~:", "<. >.", "{. {: }.", "}. }:", r"/: \:", "+ - *", "* %", "*. +.",
    r"\ \.", "i. i:", ", ,. ,:", "# $", "#. #:", "*: +: %:", "+: -:", "|. |:", "[ ]", "e. i.",
    "~. ~:", "x y",
];

/// The model answer of each exercise, without the sentences that try it.
pub fn answers(lesson: &str) -> Vec<String> {
    let fences = lesson.split("</summary>\n\n```j\n").skip(1);
    fences.map(|fence| definitions(fence.split("\n```").next().unwrap())).collect()
}

/// The first sentence of a transcript, and any definitions that follow it at once.
fn definitions(fence: &str) -> String {
    let (mut end, mut console) = (0, Console::new());
    for piece in Assistant::default().pieces(fence) {
        let text = &fence[piece.range.clone()];
        let is_typed = fence[..piece.range.start].ends_with("   ");
        let name = text.split_once(" =: ").map(|(name, _)| name).filter(|name| !name.contains(' '));
        let is_function = name.filter(|_| is_typed).is_some_and(|name| {
            // A name with no value is taken for a verb, so only what is plainly a noun is one.
            console.answer(text).is_empty() && console.answer(&format!("4!:0 < '{name}'")) != "0\n"
        });
        if end == 0 || is_function {
            end = piece.range.end;
        }
        if !is_function {
            break;
        }
    }
    fence[3..end].into()
}

fn near_misses(answer: &str) -> Vec<String> {
    let mut misses = BTreeSet::new();
    for token in Assistant::default().highlight(answer) {
        let word = &answer[token.range.clone()];
        let groups = ALIKE.iter().filter(|group| group.split(' ').any(|other| other == word));
        let mut others: Vec<String> =
            groups.flat_map(|group| group.split(' ')).map(String::from).collect();
        // `3 : 0` and `;._1` are ways to write a verb, and no data.
        let is_form = answer[..token.range.start].ends_with(" : ")
            || answer[token.range.end..].starts_with(" : ");
        if let (Role::Noun, Ok(number), false) =
            (token.role, word.replace('_', "-").parse::<i32>(), is_form)
        {
            others.push((number + 1).to_string().replace('-', "_"));
        }
        for other in others.iter().filter(|&other| other != word) {
            misses.insert(format!(
                "{}{other} {}",
                &answer[..token.range.start],
                &answer[token.range.end..]
            ));
        }
    }
    misses.into_iter().collect()
}

/// A learner at an exercise.
fn at_exercise(lesson: &str, exercise: usize) -> Console {
    let mut console = with_file("lesson.md", lesson);
    let progress = format!("jlite progress 2\n{exercise} lesson.md\n");
    console.world.borrow_mut().files.insert("progress".into(), progress.into());
    console.during("", |it| it.learn(Some("lesson.md".as_ref()), Some("progress".as_ref())));
    console
}

fn reply(console: &mut Console, answer: &str) -> String {
    let world = console.world.clone();
    console.during(answer, |session| {
        while !world.borrow().input.is_empty() {
            session.answer(Echo::Results);
        }
    })
}

fn accepts(console: &mut Console, answer: &str) -> bool {
    let (monitor, (finish, finished)) = (console.session.monitor(), channel::<()>());
    let watchdog = std::thread::spawn(move || {
        while finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            monitor.interrupt();
        }
    });
    let printed = reply(console, answer);
    drop(finish);
    watchdog.join().unwrap();
    monitor.calm();
    printed.contains("Right.")
}

/// A near miss that runs for so long is in a loop. On a slow machine one more may be refused for
/// that, which fails no test.
const PATIENCE: Duration = Duration::from_millis(200);

fn check(lessons: &[String], equivalents: &str) {
    let known = std::fs::read_to_string(project_file(equivalents)).unwrap();
    let mut survivors = String::new();
    for lesson in lessons {
        for (exercise, answer) in answers(lesson).iter().enumerate() {
            let mut console = at_exercise(lesson, exercise);
            for miss in near_misses(answer) {
                let line = miss.split_whitespace().collect::<Vec<_>>().join(" ");
                let survives =
                    !known.lines().any(|known| known == line) && accepts(&mut console, &miss);
                if survives {
                    survivors += &format!("{line}\n");
                }
                if survives || !console.session.is_learning() {
                    console = at_exercise(lesson, exercise);
                }
            }
        }
    }
    assert!(survivors.is_empty(), "these pass:\n{survivors}");
}

pub fn problems() -> Vec<String> {
    let files = project_files("docs/practice").into_iter().map(|(_, text)| format!("\n{text}"));
    files
        .flat_map(|text| {
            text.split("\n# ").skip(1).map(|rest| format!("# {rest}")).collect::<Vec<_>>()
        })
        .collect()
}

#[test]
fn near_misses_of_lessons_are_refused() {
    let lessons: Vec<String> =
        project_files("docs/lessons").into_iter().map(|(_, text)| text).collect();
    check(&lessons, "tests/equivalents/lessons.txt");
}

#[test]
fn near_misses_of_problems_are_refused() {
    check(&problems(), "tests/equivalents/practice.txt");
}

#[test]
fn every_solution_that_is_shown_is_accepted() {
    let mut refused = String::new();
    for lesson in project_files("docs/lessons").into_iter().map(|(_, text)| text).chain(problems())
    {
        let mut solutions: Vec<(usize, String)> =
            answers(&lesson).into_iter().enumerate().collect();
        if lesson.contains("\nTopics:") {
            let others = lesson.split_once("</details>").unwrap().1.split("```j\n   ").skip(1);
            solutions.extend(others.map(|fence| (0, fence.split("\n```").next().unwrap().into())));
            assert!(solutions.len() >= 3, "{lesson}");
        }
        for (exercise, solution) in solutions {
            let printed = reply(&mut at_exercise(&lesson, exercise), &solution);
            if !printed.contains("Right.") {
                refused += &format!("{solution}\n{printed}\n");
            }
        }
    }
    assert!(refused.is_empty(), "{refused}");
}
