//! Scripts as editors, web pages and word processors leave them.

use crate::shell::{Run, Shell};

const LESSON: &str = "NB. Averages\nmean =: 3 : 0\n  (+/ y) % # y\n)\necho mean 1 2 6\n";

/// Runs the text as a script, through `load`, and as piped input.
fn by_every_route(text: &[u8]) -> [Run; 3] {
    let shell = Shell::new().with("a.ijs", text);
    [shell.run(&["a.ijs"]), shell.run(&["-e", "load 'a.ijs'"]), shell.pipe(&[], text)]
}

fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let (before, after) = text.split_once("Averages").unwrap();
    vec![
        marked.clone().into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        text.replace("\n)\n", "\n\t)\u{a0} \n").into(),
        text.replace(" 1 2 ", "\t1\t2\t").into(),
        text.replace(' ', "\u{a0}").into(),
        text.replace("echo mean", "\u{200b}echo me\u{200b}an").into(),
        [before.as_bytes(), b"d\xe9j\xe0 vu {{ '", after.as_bytes()].concat(),
    ]
}

#[test]
fn a_script_gives_the_same_result_however_it_was_saved() {
    let with_shebang = format!("#!/usr/bin/env jlite\n{LESSON}").into_bytes();
    for text in as_saved(LESSON).into_iter().chain([with_shebang]) {
        for run in by_every_route(&text) {
            assert_eq!(run.success(), "3\n", "{}", text.escape_ascii());
        }
    }
}

#[test]
fn a_transcript_gives_the_same_verdict_however_it_was_saved() {
    let typed = "   NB. Averages\n   mean =: 3 : 0\n(+/ y) % # y\n)\n   echo mean 1 2 6\n";
    for (answer, status) in [(3, 0), (4, 1)] {
        for text in as_saved(&format!("{typed}{answer}\n")) {
            let run = Shell::new().with("a.ijt", &text).run(&["check", "a.ijt"]);
            assert_eq!(run.status, Some(status), "{} {run:#?}", text.escape_ascii());
        }
    }
}

#[test]
fn quotes_and_nouns_keep_their_bytes() {
    let text = b"echo a. i. '\xc2\xa0\t\xe9'\nt =: 0 : 0\n\xe2\x80\x8b \n)\necho a. i. t\n";
    for run in by_every_route(text) {
        assert_eq!(run.success(), "194 160 9 233\n226 128 139 32 10\n");
    }
}

#[test]
fn a_fault_from_pasting_is_named_with_its_line() {
    for (line, class, cause) in [
        ("echo ‘hi’", "|spelling error", "curly"),
        ("echo 5 − 3", "|spelling error", "minus"),
        ("echo 5 – 3", "|spelling error", "dash"),
        ("echo ⍳ 5", "|spelling error", "APL"),
        ("f =: 3 : 0", "|control error", "clos"),
        ("f =: {{", "|control error", "clos"),
    ] {
        let [script, loaded, _] =
            by_every_route(format!("echo 1\r\n{line}\r\necho 2\r\n").as_bytes());
        for run in [script, loaded] {
            assert!(run.errors.contains(cause) && run.errors.contains("a.ijs:2"), "{run:#?}");
            assert_eq!(run.failure(1, class), "1\n");
        }
    }
}

#[test]
fn control_characters_reach_the_terminal_escaped() {
    for run in by_every_route("1 + '\x1b[2J\x07\u{9b}'\n".as_bytes()) {
        assert!(!run.errors.contains(['\x1b', '\x07', '\u{9b}']), "{run:#?}");
        run.failure(1, "|domain error");
    }
}

#[test]
fn a_long_line_runs_and_its_message_is_short() {
    let ones = "1 ".repeat(50_000);
    for run in by_every_route(format!("echo +/ {ones}\n1 2 + {ones}\n").as_bytes()) {
        assert!(run.errors.len() < 1000, "{}", run.errors.len());
        assert_eq!(run.failure(1, "|length error"), "50000\n");
    }
}
