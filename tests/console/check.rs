//! `jlite check`.

use crate::shell::Shell;

fn differences(name: &str, text: &str) -> String {
    Shell::new().with(name, text).run(&["check", name]).failure(1, "")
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
fn a_fence_is_checked_wherever_markdown_shows_it() {
    for text in [
        "> ```j\n>    1+1\n> ANSWER\n> ```\n",
        "- ```j\n     1+1\n  ANSWER\n  ```\n",
        "1. > ~~~j\n   >    1+1\n   > ANSWER\n   > ~~~\n",
        "- a\n  - b\n    ```j\n       1+1\n    ANSWER\n    ```\n",
        "- a\n\n\t```j\n\t   1+1\n\tANSWER\n\t```\n",
        "<details><summary>Answer</summary>\n```j\n   1\n1\n\n   1+1\nANSWER\n```\n</details>\n",
    ] {
        let shell = Shell::new().with("a.md", text.replace("ANSWER", "2"));
        shell.run(&["check", "a.md"]).success();
        assert!(differences("a.md", &text.replace("ANSWER", "3")).contains("\n-3\n+2\n"), "{text}");
    }
}

#[test]
fn a_fence_may_name_j_in_any_usual_way() {
    for name in ["J", "ijs", "{.j}", " { #one .j .lines }", "{j}", "j title=\"a\"", "j,x", "j{1}"] {
        let report = differences("a.md", &format!("```{name}\n   1+1\n3\n```\n"));
        assert!(report.starts_with("a.md:2:"), "{name}");
    }
}

#[test]
fn a_file_with_nothing_to_check_says_so() {
    for text in [
        "",
        "Prose\n",
        "```j\n```\n",
        "```json\n   1+1\n3\n```\n",
        "```text j\n   1+1\n3\n```\n",
        "<!--\n\n```j\n   1+1\n3\n```\n-->\n",
        "    ```j\n       1+1\n    3\n    ```\n",
        "````markdown\n```j\n   1+1\n3\n```\n````\n",
    ] {
        let run = Shell::new().with("a.md", text).run(&["check", "a.md"]);
        assert_eq!(run.errors.lines().count(), 1, "{run:?}");
        assert_eq!(run.failure(0, "a.md has no transcript"), "");
    }
    Shell::new().with("a.ijt", "\n").run(&["check", "a.ijt"]).failure(0, "has no transcript");
}

#[test]
fn a_fence_that_is_hidden_by_accident_is_named() {
    for text in [
        "> <details>\n> ```j\n>    1\n> ```\n",
        "<div>\n```j\n   1\n```\n</div>\n",
        "\n```sh\nls\n\n```j\n   1\n```\n",
    ] {
        Shell::new().with("a.md", text).run(&["check", "a.md"]).failure(0, "a.md:2: this fence");
    }
}

#[test]
fn running_out_of_time_shows_what_was_found_and_where_it_stopped() {
    let text = "   1+1\n3\n   {{ while. 1 do. end. }} 0\n";
    let shell = Shell::new().with("a", text).with("b", "   1\n1\n");
    let run = shell.run(&["check", "--update", "--timeout", "2", "a", "b"]);
    assert!(run.errors.contains("not checked: b"), "{run:?}");
    let report = run.failure(124, "time ran out while checking a:3: {{ while.");
    assert!(report.contains("a:1:\n    1+1\n-3\n+2\n"), "{report}");
    assert_eq!(shell.read("a"), text);
}
