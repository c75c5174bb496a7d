//! `jlite check --update`.

use std::fs;

use crate::shell::Shell;

fn updated(name: &str, text: &str) -> String {
    let shell = Shell::new().with(name, text);
    shell.run(&["check", "--update", name]).success();
    shell.run(&["check", name]).success();
    shell.read(name)
}

/// Asserts that the file is left as it is, with this status and complaint.
#[track_caller]
fn refused(name: &str, text: &str, status: i32, complaint: &str) {
    let shell = Shell::new().with(name, text);
    shell.run(&["check", "--update", name]).failure(status, complaint);
    assert_eq!(shell.read(name), text);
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

#[test]
fn new_output_takes_the_margin_of_its_fence() {
    for (opening, margin) in [
        ("", ""),
        ("  ", "  "),
        ("> ", "> "),
        (">", "> "),
        ("> > ", "> > "),
        ("- ", "  "),
        ("10. > ", "    > "),
        ("> 1. ", ">    "),
        ("- a\n\n\t", "\t"),
        ("-\t", "\t"),
    ] {
        for marks in ["```", "~~~~"] {
            let file = |output: &[&str]| {
                let line = |line: &&str| format!("{margin}{line}").trim_end().to_owned() + "\n";
                let output: String = output.iter().map(line).collect();
                format!(
                    "Text\t \n\n{opening}{marks}j\n{margin}   9 + i. 2 1 1\n{output}{margin}{marks}\t\n\nEnd"
                )
            };
            assert_eq!(updated("a.md", &file(&["7"])), file(&[" 9", "", "10"]));
        }
    }
}

#[test]
fn a_tab_may_hold_both_margin_and_prompt() {
    let file = |output| format!("1. a\n   ```j\n\t  1+1\n   {output}\n   ```\n");
    assert_eq!(updated("a.md", &file(3)), file(2));
}

#[test]
fn the_encoding_and_each_line_ending_are_kept() {
    let saved = |output: &str| {
        let text = format!("é\n```j\n   1+1\n{output}\n```\nEnd");
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let forms: [Vec<u8>; 6] = [
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            marked.clone().into(),
            text.replace('\n', "\r").into(),
            text.replacen('\n', "\r\n", 2).into(),
            [b"\xe9\xff\0", text.as_bytes()].concat(),
        ];
        forms
    };
    for (old, new) in saved("3").into_iter().zip(saved("2")) {
        let shell = Shell::new().with("a.md", old);
        shell.run(&["check", "--update", "a.md"]).success();
        assert_eq!(fs::read(shell.path("a.md")).unwrap(), new);
    }
    assert_eq!(updated("a.ijt", "   1\r\n1\r\n   1+1"), "   1\r\n1\r\n   1+1\r\n2");
}

#[test]
fn blank_lines_between_examples_are_kept() {
    assert_eq!(updated("a.ijt", "   i. 2 1\n\n   1\n1\n"), "   i. 2 1\n0\n1\n\n   1\n1\n");
}

#[test]
fn a_fence_grows_to_hold_output_that_would_close_it() {
    for (marks, output, longer) in [
        ("```", "```", "````"),
        ("```", "  `````", "``````"),
        ("```", "```j", "````"),
        ("~~~", "~~~", "~~~~"),
        ("~~~", "```", "~~~"),
    ] {
        assert_eq!(
            updated("a.md", &format!("> {marks}j\n>    '{output}'\n> {marks}\n\nEnd\n")),
            format!("> {longer}j\n>    '{output}'\n> {output}\n> {longer}\n\nEnd\n")
        );
    }
}

#[test]
fn a_fence_that_is_not_closed_is_refused_by_its_line() {
    for (rest, line) in [
        ("", 2),
        ("~~~\n", 2),
        ("```j\n   1\n1\n```\n", 2),
        ("```sh\nls\n```\n", 2),
        ("- ```j\n     1\n  1\n  ```\n", 2),
        ("```\nls\n```\n", 9),
        ("```\nls\n```\n```sh\nls\n```\n", 9),
    ] {
        let text = format!("Text\n```j\n   1+1\n2\n\nProse\n{rest}");
        refused("a.md", &text, 2, &format!("a.md:{line}: this fence is"));
    }
    refused("a.md", "> ```j\n>    1+1\n> Prose\n\nEnd\n", 2, "a.md:1: this fence is never closed");
}

#[test]
fn a_file_that_is_saved_meanwhile_is_not_overwritten() {
    let text = "   'edit' fappend 'a.ijt'\n";
    let shell = Shell::new().with("a.ijt", text);
    shell.run(&["check", "--update", "a.ijt"]).failure(2, "changed while");
    assert_eq!(shell.read("a.ijt"), format!("{text}edit"));
}

#[test]
fn what_may_have_been_typed_is_reported_and_kept() {
    for (text, line) in [
        ("   ,. 1 1000\n   5\n", 2),
        ("   ,. 1 1000\n   5\n5\n", 2),
        ("   ,. 1 1000\n   1\n1\n", 2),
        ("   ,. 1 1000\n   1\n", 2),
        ("   ,. 1000 1\n1000\n   5\n5\n", 3),
        ("   2 2 $ 1 2 1000 4\n   5 6\n5 6\n", 2),
        ("   1+1\n2\n  2+2\n4\n", 3),
        ("   1+1\n2\na =: 5\n", 3),
        ("   )explain 1+1\n    2+2\n4\n", 2),
        ("   f =: verb defin\ny + 1\n)\n", 3),
        ("Prose\n   1+1\n3\n", 1),
    ] {
        refused("a.ijt", text, 1, &format!("a.ijt:{line}: this"));
    }
    assert_eq!(
        updated("a.ijt", "   ,. 1 1000\n   NB.\n   5\n"),
        "   ,. 1 1000\n   1\n1000\n   NB.\n   5\n5\n"
    );
}

#[test]
fn a_file_that_would_still_fail_is_left_as_it_is() {
    refused(
        "a.ijt",
        "   # fread 'log' [ 'x' fappend 'log'\n",
        1,
        "a second run differs at `# fread",
    );
}
