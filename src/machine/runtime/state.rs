//! The state of one interpreter.

use std::io;
use std::ops::Range;
use std::rc::Rc;

use super::call_stack::CallStack;
use super::host::terminal_of;
use super::stepping::{Journal, Stepper};
use super::stores::Stores;
use super::{Host, LocaleId, Locales, Observer, Reading, Reference, Strategy, Stream, Value, Verb};
use crate::display::Settings;
use crate::error::{Cause, Error, Result};
use crate::machine::primitives;
use crate::render::Terminal;
use crate::report::{Content, Diagnostic, Report};
use crate::source::{Origin, Span};
use crate::vocabulary::Primitive;

/// One interpreter: its names, its settings and what it is running. Between two sentences of the
/// top level no call is open and no script is running; after a panic `recover` makes that true.
pub struct Runtime {
    pub host: Box<dyn Host>,
    /// The wording of messages is no part of the machine, which needs it only for `13!:12` and `0!:`.
    pub diagnose: Diagnose,
    pub locales: Locales,
    pub settings: Settings,
    pub stores: Stores,
    /// The verb that `$:` stands for.
    pub running: Option<Verb>,
    /// The latest error, whether or not it was caught.
    pub last_error: Option<Error>,
    /// The lines that are left of each script being run, innermost last.
    pub scripts: Vec<(Origin, std::vec::IntoIter<Span>)>,
    /// Whether the lines of a definition are printed as they are read.
    pub echoes_lines: bool,
    /// Whether a message may try a sentence out in a copy of this interpreter.
    pub may_speculate: bool,
    pub(super) calls: CallStack,
    /// The locale that a locative has just left, until the definition that it names starts.
    pub(super) switched_from: Option<LocaleId>,
    /// The names that have been looked up, while a cache needs to know.
    pub(super) consulted: Option<Vec<Reference>>,
    pub(super) observer: Option<Box<dyn Observer>>,
    pub(super) stepper: Option<Rc<dyn Stepper>>,
    pub(super) journal: Option<Journal>,
    pub(super) strategy: Strategy,
    pub(super) is_optimising: bool,
    console_lines: usize,
    /// Output that is being kept from the host.
    captured: Option<Captured>,
}

/// What some work would have printed.
#[derive(Default)]
pub struct Captured {
    pub text: Vec<u8>,
    /// Each with the part of the text that stands for it.
    pub reports: Vec<(Range<usize>, Report)>,
}

/// Puts an error into words.
pub type Diagnose = fn(&mut Runtime, &Error) -> Diagnostic;

impl Runtime {
    pub fn new(host: Box<dyn Host>, diagnose: Diagnose) -> Runtime {
        Runtime {
            host,
            diagnose,
            locales: Locales::default(),
            settings: Settings::default(),
            running: None,
            last_error: None,
            scripts: Vec::new(),
            echoes_lines: false,
            may_speculate: true,
            calls: CallStack::default(),
            switched_from: None,
            consulted: None,
            observer: None,
            stepper: None,
            journal: None,
            strategy: Strategy::Quick,
            is_optimising: true,
            console_lines: 0,
            captured: None,
            stores: Stores::default(),
        }
    }

    /// The value of a primitive that stands in no sentence.
    pub fn primitive(&self, primitive: Primitive) -> Result<Value> {
        primitives::meaning(primitive, None)
    }

    pub fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        if let Some(captured) = &mut self.captured {
            captured.text.extend(bytes);
            return Ok(());
        }
        self.host
            .write(stream, bytes)
            .map_err(|problem| Cause::OutputFailed(Rc::new(problem)).into())
    }

    /// Prints the value of a sentence.
    pub fn write_result(&mut self, bytes: &[u8]) -> Result<()> {
        if self.captured.is_some() || !self.scripts.is_empty() {
            return self.write(Stream::Output, bytes);
        }
        self.host
            .write_result(bytes)
            .map_err(|problem| Cause::OutputFailed(Rc::new(problem)).into())
    }

    /// Hands a report to the host, which lays it out as it likes.
    pub fn show(&mut self, content: Content) -> Result<()> {
        let report = Report(content);
        if let Some(captured) = &mut self.captured {
            let start = captured.text.len();
            captured.text.extend(report.to_text().bytes());
            captured.reports.push((start..captured.text.len(), report));
            return Ok(());
        }
        self.host.show(&report).map_err(|problem| Cause::OutputFailed(Rc::new(problem)).into())
    }

    /// The message for an error as plain text, as wide as the host's terminal.
    pub fn message(&mut self, error: &Error) -> String {
        let report = Report(Content::Diagnostic(Box::new((self.diagnose)(self, error))));
        report.for_terminal(Terminal { palette: None, ..terminal_of(&mut *self.host) })
    }

    /// Shows the message for an error.
    pub fn show_error(&mut self, error: &Error) -> Result<()> {
        let diagnostic = (self.diagnose)(self, error);
        self.show(Content::Diagnostic(Box::new(diagnostic)))
    }

    /// Does some work, and gives what it wrote instead of printing that.
    pub fn capture<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> (T, Captured) {
        let outer = self.captured.replace(Captured::default());
        let result = work(self);
        (result, std::mem::replace(&mut self.captured, outer).unwrap_or_default())
    }

    /// The next line of the innermost script, or of the console if no script is running.
    pub fn next_line(&mut self, reading: Reading) -> Result<Option<Span>> {
        let line = match self.scripts.last_mut() {
            Some((_, lines)) => lines.next(),
            None => self
                .read_console(reading)?
                .map(|text| Span::line(text, Origin::Console, self.console_lines)),
        };
        if let Some(line) =
            line.as_ref().filter(|_| self.echoes_lines && reading == Reading::Continuation)
        {
            self.write(Stream::Output, &[b"   ", line.text(), b"\n"].concat())?;
        }
        Ok(line)
    }

    /// The next line of the console, even while a script is running.
    pub fn read_console(&mut self, reading: Reading) -> Result<Option<Vec<u8>>> {
        self.console_lines += 1;
        let line = self.host.read_line(reading);
        line.iter().flatten().for_each(|line| self.note_line(line));
        line.map_err(|problem| match problem.kind() {
            io::ErrorKind::Interrupted => Cause::Interrupted.into(),
            _ => Cause::File { path: "standard input".into(), problem: Rc::new(problem) }.into(),
        })
    }

    /// Forgets what was running when a panic cut it short. Global names are kept.
    pub fn recover(&mut self) {
        self.calls = CallStack::default();
        self.stores.dependents.forget_all();
        self.scripts.clear();
        self.running = None;
        self.captured = None;
        self.consulted = None;
        self.observer = None;
        self.stepper = None;
        self.journal = None;
        self.set_strategy(self.strategy);
    }
}
