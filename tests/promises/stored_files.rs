//! The files in `stored/`, which 0.1.0 wrote. In the lesson and the transcripts it wrote the output.

use crate::shell::Shell;

const PROGRESS: &str = include_str!("stored/progress");
const LESSON: &str = include_str!("stored/lesson.md");

#[test]
fn transcripts_pass_and_are_checked() {
    for (name, text, result) in [
        ("transcript.ijt", include_str!("stored/transcript.ijt"), "\n1.5\n"),
        ("notes.md", include_str!("stored/notes.md"), "\n2 4 6\n"),
        ("lesson.md", LESSON, "\n14\n"),
    ] {
        Shell::new().with(name, text).run(&["check", "--exact", name]).success();
        let shell = Shell::new().with(name, text.replace(result, "\n0\n"));
        shell.run(&["check", name]).failure(1, "");
        shell.run(&["check", "--update", name]).success();
        assert_eq!(shell.read(name), text);
    }
}

#[test]
fn a_lesson_can_be_taken() {
    let shell = Shell::new().with("lesson.md", LESSON);
    let output =
        shell.pipe(&["learn", "lesson.md"], ")hint\n+/ sides * sides\ntotal =: +/@:*:\n").success();
    for part in ["Squares", "9 16", "Exercise 2 of 2", "sums.", "the end of the lesson"] {
        assert!(output.contains(part), "no {part:?} in {output}");
    }
    assert_eq!(output.matches("Right.").count(), 2, "{output}");
}

#[test]
fn the_course_goes_on_from_saved_progress() {
    let shell = Shell::new().with("state/jlite/progress", PROGRESS);
    let states = || {
        let list = shell.run(&["learn", "--list"]).success();
        ["nouns", "order"]
            .map(|name| list.lines().find(|line| line.contains(name)).unwrap().to_owned())
    };
    let [nouns, order] = states();
    assert!(nouns.ends_with("done") && order.contains("2 of"), "{nouns}\n{order}");
    assert!(shell.pipe(&["learn"], ")skip\n").success().contains("Exercise 3 of"));
    assert_eq!(states()[0], nouns);
    assert!(shell.read("state/jlite/progress").contains("/tmp/course/my lesson.md"));
}

#[cfg(unix)]
#[test]
fn a_lesson_in_a_file_goes_on_from_saved_progress() {
    let shell = Shell::new().with("my lesson.md", LESSON);
    let folder = shell.path("").canonicalize().unwrap();
    let progress = PROGRESS.replace("/tmp/course", folder.to_str().unwrap());
    let output =
        shell.with("state/jlite/progress", progress).run(&["learn", "my lesson.md"]).success();
    assert!(output.contains("Exercise 2 of 2") && !output.contains("Exercise 1"), "{output}");
}

#[cfg(unix)]
#[test]
fn history_is_recalled_and_kept() {
    const HISTORY: &str = include_str!("stored/history");
    let shell = Shell::new().with("state/jlite/history", HISTORY);
    for (steps, answer) in [(1, "\n5\r\n"), (6, "\n42\r\n")] {
        let mut terminal = crate::terminal::Terminal::new(shell.command(&[]));
        terminal.enter(&format!("{}\r", "\x1b[A".repeat(steps)));
        terminal.expect(answer);
    }
    assert!(shell.read("state/jlite/history").starts_with(HISTORY));
}
