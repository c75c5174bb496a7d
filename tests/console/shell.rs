//! Running `jlite` in a folder of its own.

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Run {
    pub output: String,
    pub errors: String,
    pub status: Option<i32>,
}

impl Shell {
    pub fn new() -> Shell {
        Shell(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Shell {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_jlite"));
        command.args(arguments).current_dir(&self.0).env("XDG_STATE_HOME", self.path("state"));
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        Run::of(self.command(arguments).stdin(file))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let finished = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (output, errors) = (text(&finished.stdout), text(&finished.stderr));
        Run { output, errors, status: finished.status.code() }
    }

    /// What it printed, given that it succeeded without complaint.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.errors.as_str(), self.status), ("", Some(0)), "{}", self.output);
        self.output
    }

    /// What it printed, given that it ended with this status and this complaint.
    #[track_caller]
    pub fn failure(self, status: i32, complaint: &str) -> String {
        assert!(self.status == Some(status) && self.errors.contains(complaint), "{self:#?}");
        self.output
    }
}
