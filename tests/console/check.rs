//! `jlite check`.

use crate::shell::Shell;

fn differences(name: &str, text: &str) -> String {
    Shell::new().with(name, text).run(&["check", name]).failure(1, "")
}

fn updated(name: &str, text: &str) -> String {
    let shell = Shell::new().with(name, text);
    shell.run(&["check", "--update", name]).success();
    shell.run(&["check", name]).success();
    shell.read(name)
}

#[test]
fn a_true_transcript_passes_however_it_was_saved() {
    let text =
        "   f =: 3 : 0\n   y + 1\n)\n   ,. f 0 999\n   1\n1000\n\n   1 + 'a'\n|domain error\n";
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let shell = Shell::new().with("a.ijt", text).with("b.ijt", saved);
    assert_eq!(shell.run(&["check", "a.ijt", "b.ijt"]).success(), "");
}

#[test]
fn a_difference_is_shown_with_its_place() {
    let report = differences("a.ijt", "   1\n1\n   i. 2 2\n0 1\n2 4\n");
    assert_eq!(report, "a.ijt:3:\n    i. 2 2\n 0 1\n-2 4\n+2 3\n\na.ijt: 1 difference\n");
}

#[test]
fn an_error_is_matched_by_its_class() {
    let shell = Shell::new().with("a.ijt", "   1 + 'a'\n|domain error, in other words\n|  more\n");
    shell.run(&["check", "a.ijt"]).success();
    assert!(differences("a.ijt", "   1 + 'a'\n|length error\n").contains("+|domain error"));
    assert!(differences("a.ijt", "   1 + 'a'\n").contains("+|domain error"));
    assert!(differences("a.ijt", "   1 + 1\n|domain error\n").contains("+2"));
}

#[test]
fn text_that_follows_no_sentence_is_not_passed_over() {
    assert!(differences("a.md", "```j\n1 + 1\n3\n```\n").contains("a.md:2: this follows no"));
}

#[test]
fn exact_counts_spaces_and_blank_lines() {
    for text in ["   'a '\na\n", "   i. 0 0\n\n   1\n1\n"] {
        let shell = Shell::new().with("a.ijt", text);
        shell.run(&["check", "a.ijt"]).success();
        shell.run(&["check", "--exact", "a.ijt"]).failure(1, "");
    }
}

#[test]
fn fences_share_an_interpreter_and_files_do_not() {
    let notes =
        "```j\n   a =: 1\n```\n```sh\n   ls\n```\n1. Then:\n   ```j\n      a\n   1\n   ```\n";
    let shell = Shell::new().with("a.md", notes).with("b.ijt", "   a\n|value error\n");
    shell.run(&["check", "a.md", "b.ijt"]).success();
    shell.run(&["check", "absent.ijt", "a.md"]).failure(2, "absent.ijt");
}

#[test]
fn an_answer_stands_after_its_question() {
    let text = "   |. 1!:1 ] 1 [ stdout 'Name? '\nName? abc\ncba\n";
    Shell::new().with("a.ijt", text).run(&["check", "a.ijt"]).success();
}

#[test]
fn update_changes_only_the_results() {
    assert_eq!(
        updated("a.md", "Prose\r\n```j\r\n   1 + 1\r\n3\r\n\r\n   1 + 'a'\r\n```\r\nMore\r\n"),
        "Prose\r\n```j\r\n   1 + 1\r\n2\r\n\r\n   1 + 'a'\r\n|domain error\r\n```\r\nMore\r\n"
    );
}

#[test]
fn update_tells_indented_output_from_sentences() {
    let right = "   ,. 1 1000\n   1\n1000\n   1+1\n2\n";
    assert_eq!(updated("a.ijt", "   ,. 1 1000\n   1+1\n"), right);
    assert_eq!(updated("a.ijt", "   ,. 1 1000\n   7\n7000\n   1+1\n"), right);
}

#[test]
fn update_keeps_the_body_of_a_faulty_definition() {
    let text = "   f =: 3 : 0 '\ny + 1\n)\n";
    let shell = Shell::new().with("a.ijt", text);
    shell.run(&["check", "--update", "a.ijt"]).failure(1, "");
    assert_eq!(shell.read("a.ijt"), text);
}

#[test]
fn an_outdated_explanation_is_replaced_whole() {
    let fresh = updated("a.ijt", "   )explain +/ 1 2\n   3\n");
    assert_eq!(updated("a.ijt", &fresh.replace("that is", "which is")), fresh);
}
