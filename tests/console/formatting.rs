//! `jlite fmt`

use std::fs;

use crate::shell::Shell;

const ROUGH: &str = "f =: {{ \n'é' , y\n}}\n";
const NEAT: &str = "f =: {{\n  'é' , y\n}}\n";

#[test]
fn a_file_keeps_its_encoding_and_its_line_ends() {
    let forms: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").trim_end().into(),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for saved in forms {
        let shell = Shell::new().with("a.ijs", saved(ROUGH));
        assert_eq!(shell.run(&["fmt", "a.ijs"]).success(), "");
        assert_eq!(fs::read(shell.path("a.ijs")).unwrap(), saved(NEAT));
    }
}

#[test]
fn checking_names_the_files_and_changes_none() {
    let shell = Shell::new().with("a.ijs", ROUGH).with("b.ijs", NEAT);
    assert_eq!(shell.run(&["fmt", "--check", "a.ijs", "b.ijs"]).failure(1, ""), "a.ijs\n");
    assert_eq!(shell.read("a.ijs"), ROUGH);
    assert_eq!(shell.run(&["fmt", "--check", "b.ijs"]).success(), "");
}

#[test]
fn a_bad_file_is_untouched_and_does_not_stop_the_rest() {
    let half_a_pair = b"\xff\xfe \0'\0\0\xd8'\0";
    let shell =
        Shell::new().with("a.ijs", " 1\n (2").with("b.ijs", ROUGH).with("c.ijs", half_a_pair);
    shell.run(&["fmt", "a.ijs", "b.ijs"]).failure(1, "a.ijs:2: This `(` has no `)`.");
    assert_eq!((shell.read("a.ijs"), shell.read("b.ijs")), (" 1\n (2".into(), NEAT.into()));
    shell.run(&["fmt", "c.ijs"]).failure(1, "encoding is damaged");
    assert_eq!(fs::read(shell.path("c.ijs")).unwrap(), half_a_pair);
    shell.run(&["fmt", "missing.ijs", "a.ijs"]).failure(2, "cannot read missing.ijs");
}

#[test]
fn scripts_that_are_named_like_the_commands_for_editors_still_run() {
    for name in ["fmt", "lsp"] {
        assert_eq!(Shell::new().with(name, "6 * 7").run(&[name]).success(), "42\n");
    }
}
