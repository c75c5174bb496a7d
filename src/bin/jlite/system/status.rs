//! How the process ends.

use std::path::Path;
use std::{fmt, io};

use jlite::{Ending, printable};

use super::{files, output, screen};

/// Why a wait was given up.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Interrupted,
    TimedOut,
}

impl Stop {
    pub fn ending(self) -> Ending {
        match self {
            Stop::Interrupted => Ending::Interrupted,
            Stop::TimedOut => Ending::TimedOut,
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Stop::Interrupted => "break",
            Stop::TimedOut => "time limit",
        })
    }
}

impl std::error::Error for Stop {}

pub fn code(ending: Ending) -> u8 {
    match ending {
        Ending::Done => 0,
        Ending::TimedOut => 124,
        Ending::Interrupted => 130,
        Ending::Abandoned => 141,
        Ending::Exit(status) => status as u8,
        _ => 1,
    }
}

/// Gives back the terminal and sends the last of the output, then gives the exit status.
pub fn finish(ending: Ending) -> u8 {
    screen::release();
    match output::finish() {
        Err(problem) if !matches!(ending, Ending::Cut | Ending::Abandoned) => {
            code(unwritable(&problem))
        }
        _ => code(ending),
    }
}

/// Prints the whole answer of a subcommand.
pub fn print(text: &[u8]) -> Ending {
    output::write(text).map_or_else(|problem| unwritable(&problem), |()| Ending::Done)
}

/// Writes a file that a subcommand has made.
pub fn save(path: &Path, contents: &[u8]) -> Ending {
    let Err(problem) = files::replace(path, contents) else { return Ending::Done };
    output::complain(&format!(
        "cannot write {}: {problem}",
        printable(path.as_os_str().as_encoded_bytes())
    ));
    Ending::MISUSE
}

pub fn unreadable(path: &Path, problem: &io::Error) -> Ending {
    if let Some(stop) = problem.get_ref().and_then(|cause| cause.downcast_ref::<Stop>()) {
        let _ = output::write_error(format!("|{stop}\n").as_bytes());
        return stop.ending();
    }
    let name = printable(path.as_os_str().as_encoded_bytes());
    output::complain(&format!("cannot read {name}: {problem}"));
    Ending::MISUSE
}

fn unwritable(problem: &io::Error) -> Ending {
    if problem.kind() == io::ErrorKind::BrokenPipe {
        return Ending::Abandoned;
    }
    output::complain(&format!("cannot write the output: {problem}"));
    Ending::Cut
}
