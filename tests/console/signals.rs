//! Ctrl-C, a reader that leaves, and a full disk.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::shell::Shell;

/// Starts a sentence, waits for its first line of output, then closes that pipe.
fn start(shell: &Shell, sentence: &str) -> Child {
    let mut command = shell.command(&["-e", sentence]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "1");
    child
}

#[test]
fn an_interrupt_ends_a_script_that_computes_or_waits() {
    for sentence in ["{{ while. 1 do. y end. }} echo 1", "1!:1 ] 1 [ echo 1"] {
        let shell = Shell::new();
        let mut child = start(&shell, sentence);
        let _open = child.stdin.take();
        kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
        let finished = child.wait_with_output().unwrap();
        assert!(finished.stderr.starts_with(b"|break"), "{finished:?}");
        assert_eq!(finished.status.code(), Some(130));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = Shell::new();
    let child = start(&shell, "{{ while. 1 do. try. echo y catch. end. end. }} 1");
    let finished = child.wait_with_output().unwrap();
    assert_eq!((finished.stderr, finished.status.code()), (Vec::new(), Some(141)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    crate::shell::Run::of(Shell::new().command(&["-e", "42"]).stdout(full)).failure(1, "space");
}
