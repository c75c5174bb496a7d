//! The debugger: breakpoints, stepping, and looking into the calls that an error came out of.
//!
//! Until it has something to stop for, it only keeps a snapshot from which a sentence could be run again.

mod breakpoints;
mod failure;
mod places;
mod prompt;
mod stepping;

use std::cell::RefCell;
use std::rc::Rc;

use crate::error::Result;
use crate::machine::eval::{self, Echo};
use crate::machine::runtime::{Runtime, Stream};
use crate::name::Name;
use crate::source::Span;
use crate::text::printable;
use breakpoints::Breakpoints;
pub use failure::Input;
use failure::{Attempt, Failure};
use stepping::{Pace, Run};

/// Each command's name, what may follow it, and its purpose.
pub const USAGE: &[[&str; 3]] = &[
    ["inspect", "", "open the call that has just failed, to see its names"],
    ["debug", "SENTENCE", "run a sentence, and stop at the first line that it calls"],
    ["break", "NAME LINE [if ...]", "stop before a line of a definition, or list such stops"],
    ["unbreak", "[NAME [LINE]]", "stop there no more, or watch a name no more"],
    ["watch", "NAME", "stop after any line that changes a name"],
    ["step", "", "when stopped: go to the next line, into any call"],
    ["next", "", "when stopped: go to the next line, over any call"],
    ["continue", "", "when stopped: go on"],
    ["abort", "", "when stopped: give up the sentence"],
    ["where", "", "when stopped: list the calls"],
    ["up", "", "when stopped: see the names of the caller"],
    ["down", "", "when stopped: come back from the caller"],
];

/// Carries out a line if it is a command that is not the debugger's.
pub type OtherCommands = fn(&mut Runtime, &Span) -> Option<Result<()>>;

/// Its clones are one debugger.
#[derive(Clone)]
pub struct Debugger(Rc<State>);

struct State {
    breakpoints: RefCell<Breakpoints>,
    watches: RefCell<Vec<Name>>,
    failure: RefCell<Option<Failure>>,
    other_commands: OtherCommands,
}

impl Debugger {
    pub fn new(other_commands: OtherCommands) -> Debugger {
        let (breakpoints, watches, failure) = Default::default();
        Debugger(Rc::new(State { breakpoints, watches, failure, other_commands }))
    }

    /// Does the work of running some input, and stops where it has been asked to. It gives nothing
    /// if the user has aborted it.
    pub fn supervise<T>(
        &self,
        runtime: &mut Runtime,
        input: Input,
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<Option<T>> {
        let is_armed =
            !self.0.breakpoints.borrow().is_empty() || !self.0.watches.borrow().is_empty();
        let run = is_armed.then(|| Run::new(runtime, self, Pace::Free));
        self.attempt(runtime, input, run, work)
    }

    fn attempt<T>(
        &self,
        runtime: &mut Runtime,
        input: Input,
        run: Option<Rc<Run>>,
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<Option<T>> {
        self.0.failure.borrow_mut().take_if(|failure| failure.is_large);
        let attempt = Attempt::new(runtime, input);
        let stepper = run.clone().map(|run| run as _);
        let (result, journal) = runtime.journalled(|runtime| runtime.stepped(stepper, work));
        match result {
            Err(_) if run.is_some_and(|run| run.is_aborted()) => Ok(None),
            Err(error) => {
                let failure = Failure::new(attempt, &error, journal.calls, journal.lines);
                // A slip at the prompt does not cost the user the failure that they were after.
                if failure.is_some() {
                    self.0.failure.replace(failure);
                }
                Err(error)
            }
            Ok(result) => Ok(Some(result)),
        }
    }

    /// Carries out a line that is typed while nothing is stopped, if it is one of these commands.
    pub fn command(&self, runtime: &mut Runtime, line: &Span) -> Option<Result<()>> {
        let (name, operand) = command_of(line)?;
        Some(match name {
            "inspect" => self.inspect(runtime),
            "debug" => self.debug(runtime, &operand.alone()),
            _ => self.setting(runtime, name, &operand).unwrap_or_else(|| {
                let advice =
                    "`)inspect` opens a call that has failed, and `)debug` starts a sentence.";
                say(runtime, &format!("Nothing is stopped. {advice}"))
            }),
        })
    }

    fn inspect(&self, runtime: &mut Runtime) -> Result<()> {
        let Some(mut failure) = self.0.failure.take() else {
            return say(runtime, "No definition has failed, so there is no call to open.");
        };
        let result = failure.inspect(runtime, self);
        self.0.failure.replace(Some(failure));
        result
    }

    fn debug(&self, runtime: &mut Runtime, sentence: &Span) -> Result<()> {
        if sentence.text().is_empty() {
            return say(
                runtime,
                "Give a sentence that calls a definition, as in  )debug mean 2 4 9",
            );
        }
        let run = Run::new(runtime, self, Pace::Step);
        let work = |runtime: &mut Runtime| eval::run_line(runtime, sentence, Echo::Results);
        self.attempt(runtime, Input::Line(sentence.clone()), Some(run.clone()), work)?;
        if run.has_stopped() {
            return Ok(());
        }
        say(
            runtime,
            "It called no definition of yours. `)explain` shows the steps of a tacit verb.",
        )
    }

    /// The commands that mean the same whether or not anything is stopped.
    fn setting(&self, runtime: &mut Runtime, command: &str, operand: &Span) -> Option<Result<()>> {
        let word = operand.first_word().0;
        let (name, mut watches) = (Name::new(word.text()), self.0.watches.borrow_mut());
        let reply = match (command, name) {
            ("break", _) if word.text().is_empty() => self.0.breakpoints.borrow().list(),
            ("break", _) => self.0.breakpoints.borrow_mut().add(runtime, operand),
            ("unbreak", _) => {
                let (count, is_whole) = (watches.len(), operand.first_word().1.text().is_empty());
                watches.retain(|&it| !(word.text().is_empty() || is_whole && Some(it) == name));
                match self.0.breakpoints.borrow_mut().remove(operand) + count - watches.len() {
                    0 => "There is no such stop. `)break` lists them.".into(),
                    1 => "Removed 1 stop.".into(),
                    count => format!("Removed {count} stops."),
                }
            }
            ("watch", Some(name)) => {
                watches.retain(|&other| other != name);
                watches.push(name);
                format!("Will stop after any line that changes {name}.")
            }
            ("watch", None) if word.text().is_empty() && !watches.is_empty() => {
                let names: Vec<&str> = watches.iter().map(|name| name.text()).collect();
                format!("Watching {}.", names.join(", "))
            }
            ("watch", None) => "Give a name to watch, as in  )watch total".into(),
            _ => return None,
        };
        Some(say(runtime, &reply))
    }
}

/// The debugger's command that a line starts with, and the rest of the line.
pub fn command_of(line: &Span) -> Option<(&'static str, Span)> {
    let (first, rest) = line.first_word();
    let name = first.text().strip_prefix(b")")?;
    Some((USAGE.iter().find(|[known, ..]| known.as_bytes() == name)?[0], rest))
}

fn say(runtime: &mut Runtime, text: &str) -> Result<()> {
    let lines: String = text.lines().map(|line| printable(line.as_bytes()) + "\n").collect();
    runtime.write(Stream::Output, lines.as_bytes())
}
