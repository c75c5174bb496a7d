//! What environment variables say of folders and of the terminal.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::shell::{Run, Shell};
use crate::terminal::Terminal;

#[test]
fn an_empty_variable_is_as_if_it_were_not_set() {
    let shell = Shell::new();
    let paths = || shell.command(&["-e", "jpath@> '~temp/x' ; '~/x' ; '~user/x'"]);
    let (mut empty, mut unset) = (paths(), paths());
    for name in ["TMPDIR", "TEMP", "HOME", "USERPROFILE"] {
        empty.env(name, "");
        unset.env_remove(name);
    }
    let expected = Run::of(&mut unset).success();
    assert!(expected.starts_with("/tmp/x"), "{expected}");
    assert_eq!(Run::of(&mut empty).success(), expected);
}

#[test]
fn home_may_be_the_root() {
    let shell = Shell::new();
    let mut command = shell.command(&["-e", "jpath '~'", "-e", "jpath '~/x'"]);
    assert_eq!(Run::of(command.env("HOME", "/")).success(), "/\n/x\n");
}

#[test]
fn the_state_folder_is_private_and_by_default_in_the_home() {
    for (arguments, answer, file) in
        [(&[][..], "6 * 7\r", "history"), (&["learn"], ")skip\r", "progress")]
    {
        let shell = Shell::new();
        let mut command = shell.command(arguments);
        command.env("XDG_STATE_HOME", "").env("LOCALAPPDATA", "").env("HOME", shell.path(""));
        let mut terminal = Terminal::new(command);
        terminal.enter(answer);
        terminal.enter("\x04");
        assert!(terminal.finish().success());
        assert!(shell.path(".local/state/jlite").join(file).is_file());
        for folder in [".local/state", ".local/state/jlite"] {
            assert_eq!(fs::metadata(shell.path(folder)).unwrap().mode() & 0o777, 0o700);
        }
    }
}

/// All that a command shows on a terminal, as far as some text.
fn shown(arguments: &[&str], [term, depth]: [&str; 2], end: &str) -> String {
    let shell = Shell::new();
    let mut command = shell.command(arguments);
    command.env_remove("NO_COLOR").env("TERM", term).env("COLORTERM", depth);
    Terminal::new(command).expect(end)
}

#[test]
fn pictures_have_as_many_colours_as_the_terminal() {
    for picture in ["plot 1 2", "viewmat i. 2 2"] {
        let arguments = ["-e", "require 'plot viewmat'", "-e", picture, "-e", "'done'"];
        for (terminal, expected) in [
            (["xterm", "truecolor"], [true, false]),
            (["xterm", "24bit"], [true, false]),
            (["xterm", ""], [false, true]),
            (["xterm", "yes"], [false, true]),
            (["dumb", "truecolor"], [false, false]),
        ] {
            let screen = shown(&arguments, terminal, "done");
            assert_eq!(
                ["8;2;", "8;5;"].map(|code| screen.contains(code)),
                expected,
                "{terminal:?}"
            );
        }
    }
}

#[test]
fn a_dumb_terminal_gets_no_escapes() {
    let animation = "screen_jlite_ 1\nkey_jlite_ 0\nscreen_jlite_ 0\n1 + 'a'";
    for (arguments, end) in [
        (&["example", "towers", "1"][..], "1 MOVES"),
        (&["-e", animation], "character"),
        (&["learn"], "Exercise"),
    ] {
        let screen = shown(arguments, ["dumb", "truecolor"], end);
        assert!(!screen.contains('\x1b'), "{screen:?}");
    }
}

#[test]
fn the_prompt_works_on_a_dumb_terminal() {
    let shell = Shell::new();
    let mut command = shell.command(&[]);
    command.env_remove("NO_COLOR").env("TERM", "dumb");
    let mut terminal = Terminal::new(command);
    let mut screen = terminal.expect("\n   ");
    for (keys, answer) in [
        ("1 + kept =: 20\r", "\n21\r\n   "),
        ("\x03", "\n   "),
        ("\x03", "\n   "),
        ("\x03", "\n   "),
        ("|. 1!:1 ] 1 [ stdout 'Name' , '? '\r", "Name? "),
        ("abc\r", "\ncba\r\n   "),
        ("2 * kept\r", "\n40\r\n   "),
    ] {
        terminal.press(keys);
        screen += &terminal.expect(answer);
    }
    terminal.press("exit 0 [ echo 6 * 7\r");
    screen += &terminal.expect("42");
    assert!(!screen.contains('\x1b') && !screen.contains("Name? "), "{screen:?}");
    assert!(terminal.finish().success());
}
