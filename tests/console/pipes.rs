//! Named pipes, whose other end may be late, or never come.

use std::fs::{self, File};
use std::process::Command;
use std::thread;

use crate::shell::Shell;
use crate::terminal::Terminal;

/// With nobody at the other end these wait to open it; with someone idle, to read or to write.
const WAITS: [&str; 4] =
    ["fread 'pipe'", "load 'pipe'", "(1e6 $ 'x') fwrite 'pipe'", "(1e6 $ 'x') fappend 'pipe'"];

fn with_pipe() -> Shell {
    let shell = Shell::new();
    assert!(Command::new("mkfifo").arg(shell.path("pipe")).status().unwrap().success());
    shell
}

fn idle_end(shell: &Shell) -> File {
    File::options().read(true).write(true).open(shell.path("pipe")).unwrap()
}

#[test]
fn one_interrupt_ends_the_wait_and_keeps_the_names() {
    for (sentence, is_held) in WAITS.into_iter().flat_map(|wait| [(wait, false), (wait, true)]) {
        let shell = with_pipe();
        let _end = is_held.then(|| idle_end(&shell));
        let mut terminal = Terminal::new(shell.command(&[]));
        terminal.enter(&format!("kept =: {sentence} [ echo 1 + kept =: 20\r"));
        terminal.expect("\n21\r\n");
        terminal.press("\x03");
        terminal.expect("|break");
        terminal.enter("2 * kept\r");
        terminal.expect("\n40\r\n");
    }
}

#[test]
fn the_time_limit_ends_the_wait() {
    let sentences = WAITS.map(|sentence| vec!["-e", sentence]);
    let files = [vec!["pipe"], vec!["check", "pipe"], vec!["learn", "pipe"]];
    for arguments in sentences.into_iter().chain(files) {
        for is_held in [false, true] {
            let shell = with_pipe();
            let _end = is_held.then(|| idle_end(&shell));
            let run = shell.run(&[&arguments[..], &["--timeout", "0.1"]].concat());
            assert_eq!(run.failure(124, "time"), "", "{arguments:?}");
        }
    }
}

#[test]
fn a_script_from_a_pipe_is_read_once() {
    let shell = with_pipe();
    let pipe = shell.path("pipe");
    thread::spawn(move || fs::write(pipe, "absent 1"));
    shell.run(&["--timeout", "60", "pipe"]).failure(1, "|value error");
}

#[test]
fn everything_passes_through_however_much_there_is() {
    const SIZE: usize = 17 << 20;
    let shell = with_pipe();
    let pipe = shell.path("pipe");
    let writer = thread::spawn(move || fs::write(pipe, vec![b'x'; SIZE]));
    assert_eq!(shell.run(&["-e", "# fread 'pipe'"]).success(), format!("{SIZE}\n"));
    writer.join().unwrap().unwrap();

    let pipe = shell.path("pipe");
    let reader = thread::spawn(move || fs::read(pipe));
    assert_eq!(shell.run(&["-e", "(2e5 $ 'x') fwrite 'pipe'"]).success(), "200000\n");
    assert_eq!(reader.join().unwrap().unwrap().len(), 200_000);
}
