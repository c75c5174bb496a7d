//! The state of one interpreter.

use std::any::{Any, TypeId};
use std::io;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::call_stack::CallStack;
use super::{
    Form, Formula, Host, LocaleId, Locales, Observer, Reading, Reference, Shortcut, Strategy,
    Stream, Value, Verb,
};
use crate::display::Settings;
use crate::error::{Cause, Error, Result};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::{Origin, Span};
use crate::vocabulary::Primitive;

pub struct Runtime {
    pub host: Box<dyn Host>,
    pub dictionary: Dictionary,
    pub locales: Locales,
    pub settings: Settings,
    /// The verb that `$:` stands for.
    pub running: Option<Verb>,
    /// The latest error, whether or not it was caught.
    pub last_error: Option<Error>,
    /// The lines that are left of each script being run, innermost last.
    pub scripts: Vec<(Origin, std::vec::IntoIter<Span>)>,
    /// Whether the lines of a definition are printed as they are read.
    pub echoes_lines: bool,
    pub(super) calls: CallStack,
    /// The locale that a locative has just left, until the definition that it names starts.
    pub(super) switched_from: Option<LocaleId>,
    /// The names that have been looked up, while a cache needs to know.
    pub(super) consulted: Option<Vec<Reference>>,
    pub(super) observer: Option<Box<dyn Observer>>,
    pub(super) strategy: Strategy,
    pub(super) takes_shortcuts: bool,
    console_lines: usize,
    /// Output that is being kept from the host.
    captured: Option<Vec<u8>>,
    extras: FxHashMap<TypeId, Box<dyn Any>>,
}

/// What the layers above supply, so that the evaluator can use them without depending on them.
#[derive(Clone, Copy)]
pub struct Dictionary {
    /// What a primitive means.
    pub primitive: fn(Primitive, Option<Span>) -> Result<Value>,
    /// What two or three values in a row make, if they make a train.
    pub train: MakeTrain,
    /// The shortcut for a verb that is written so, if it is an idiom.
    pub idiom: fn(&Form) -> Option<Shortcut>,
    /// The formula of a verb's monad, or of its dyad, if it has one.
    pub formula: fn(&mut Runtime, &Verb, bool) -> Option<Formula>,
    /// Makes `y` into `x m} y` if it can do so in place, and says whether it did.
    pub amend: fn(&Noun, &Noun, &mut Noun) -> Result<bool>,
    /// Applies a verb where an argument is sparse.
    pub sparse: fn(&mut Runtime, &Verb, Option<Noun>, Noun) -> Result<Noun>,
    /// Replaces each `u.` and `v.` in a value by the operand that it stands for.
    pub fix_operands: fn(&mut Runtime, Value) -> Result<Value>,
    /// Defines a name if the library has it for this locale, and says whether it did.
    pub library: fn(&mut Runtime, &str, Name) -> Result<bool>,
    /// The message for an error.
    pub describe: fn(&mut Runtime, &Error) -> String,
}

type MakeTrain = fn(&mut Runtime, &[Value], Option<Span>) -> Result<Option<Value>>;

impl Runtime {
    pub fn new(host: Box<dyn Host>, dictionary: Dictionary) -> Runtime {
        Runtime {
            host,
            dictionary,
            locales: Locales::default(),
            settings: Settings::default(),
            running: None,
            last_error: None,
            scripts: Vec::new(),
            echoes_lines: false,
            calls: CallStack::default(),
            switched_from: None,
            consulted: None,
            observer: None,
            strategy: Strategy::Quick,
            takes_shortcuts: true,
            console_lines: 0,
            captured: None,
            extras: FxHashMap::default(),
        }
    }

    /// State that one family of primitives keeps for itself, such as the random generator.
    pub fn extra<T: Default + 'static>(&mut self) -> &mut T {
        let extra = self.extras.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        extra.downcast_mut().expect("an extra is filed under its own type")
    }

    /// The value of a primitive that stands in no sentence.
    pub fn primitive(&self, primitive: Primitive) -> Result<Value> {
        (self.dictionary.primitive)(primitive, None)
    }

    pub fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        if let Some(captured) = &mut self.captured {
            captured.extend(bytes);
            return Ok(());
        }
        self.host
            .write(stream, bytes)
            .map_err(|problem| Cause::OutputFailed(Rc::new(problem)).into())
    }

    /// Does some work, and gives what it wrote instead of printing that.
    pub fn capture<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> (T, Vec<u8>) {
        let outer = self.captured.replace(Vec::new());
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
        self.host.read_line(reading).map_err(|problem| match problem.kind() {
            io::ErrorKind::Interrupted => Cause::Interrupted.into(),
            _ => Cause::File { path: "standard input".into(), problem: Rc::new(problem) }.into(),
        })
    }

    /// Forgets what was running when a panic cut it short. Global names are kept.
    pub fn recover(&mut self) {
        self.calls = CallStack::default();
        self.scripts.clear();
        self.running = None;
        self.captured = None;
        self.consulted = None;
        self.observer = None;
        self.set_strategy(self.strategy);
    }
}
