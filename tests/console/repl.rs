//! The prompt, on a pseudo-terminal.

use crate::shell::Shell;
use crate::terminal::Terminal;

const HISTORY: &str = "state/jlite/history";
const UP: &str = "\x1b[A";

fn open(shell: &Shell) -> Terminal {
    Terminal::new(shell.command(&[]))
}

#[track_caller]
fn ask(terminal: &mut Terminal, keys: &str, answer: &str) {
    terminal.enter(&format!("{keys}\r"));
    terminal.expect(&format!("\n{answer}\r\n"));
}

#[track_caller]
fn leave(mut terminal: Terminal) {
    terminal.enter("\x04");
    assert!(terminal.finish().success());
}

#[test]
fn definitions_may_be_typed_or_pasted() {
    let shell = Shell::new();
    let mut terminal = open(&shell);
    terminal.enter("f =: 3 : 0\r");
    terminal.enter("y + 1\r");
    terminal.enter(")\r");
    ask(&mut terminal, "\x1b[200~\u{feff}g =: {{\r\n\t2 *\u{a0}y\r}}\ng f 20\n\x1b[201~", "42");
    ask(&mut terminal, "a =: 5\rb =: 6\ra * b", "30");
    leave(terminal);
}

#[test]
fn an_interrupt_keeps_the_names() {
    let shell = Shell::new();
    let mut terminal = open(&shell);
    ask(&mut terminal, "{{ while. 1 do. y end. }} echo 1 + kept =: 20", "21");
    terminal.press("\x03");
    terminal.expect("|break");
    terminal.enter("half a line\x03");
    terminal.enter("f =: 3 : 0\r");
    terminal.enter("\x03");
    ask(&mut terminal, "2 * kept", "40");
    leave(terminal);
}

#[test]
fn tab_completes_names() {
    let shell = Shell::new();
    let mut terminal = open(&shell);
    ask(&mut terminal, "1 + quantity =: 4", "5");
    ask(&mut terminal, "2 * quant\t", "8");
    ask(&mut terminal, "toupp\t 'a'", "A");
    leave(terminal);
}

#[test]
fn a_question_stays_on_its_line() {
    let shell = Shell::new();
    let mut terminal = open(&shell);
    terminal.enter("|. 1!:1 ] 1 [ stdout 'Name' , '? '\r");
    terminal.enter("abc\r");
    terminal.expect("Name? ");
    terminal.expect("cba");
    leave(terminal);
    assert!(!shell.read(HISTORY).contains("abc"));
}

#[test]
fn colour_is_used_unless_it_is_refused() {
    let shell = Shell::new();
    for is_wanted in [true, false] {
        let mut command = shell.command(&[]);
        command.env("NO_COLOR", if is_wanted { "" } else { "1" });
        let mut terminal = Terminal::new(command);
        terminal.enter("6 * 7\r");
        assert_eq!(terminal.expect("\n42").contains("\x1b[32m*"), is_wanted);
        leave(terminal);
    }
}

#[test]
fn two_sessions_keep_each_others_history() {
    let shell = Shell::new();
    let (mut first, mut second) = (open(&shell), open(&shell));
    ask(&mut first, "1 + 1", "2");
    ask(&mut second, "2 + 2", "4");
    ask(&mut first, "3 + 3", "6");
    leave(first);
    leave(second);
    assert_eq!(shell.read(HISTORY), "1 + 1\n2 + 2\n3 + 3\n");
    ask(&mut open(&shell), &UP.repeat(2), "4");
}

#[test]
fn damaged_history_loses_only_the_damaged_lines() {
    let shell = Shell::new().with(HISTORY, b"6 * 7\n\xff\xfe\n\0\0");
    let mut terminal = open(&shell);
    ask(&mut terminal, UP, "42");
    ask(&mut terminal, "1 + 1", "2");
    leave(terminal);
    assert!(shell.read(HISTORY).ends_with("\0\0\n1 + 1\n"));
}

#[test]
fn history_that_cannot_be_saved_stops_nothing() {
    let shell = Shell::new().with("state", "a file where the folder should be");
    let mut terminal = open(&shell);
    ask(&mut terminal, "1 + 1", "2");
    ask(&mut terminal, UP, "2");
    leave(terminal);
}

#[test]
fn the_terminal_is_restored_if_the_prompt_is_ended_from_outside() {
    let shell = Shell::new();
    let mut terminal = open(&shell);
    terminal.enter("");
    terminal.signal(nix::sys::signal::Signal::SIGTERM);
    assert!(!terminal.finish().success());
}
