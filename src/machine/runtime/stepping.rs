//! What a debugger needs of the machine: a word before each sentence of a definition, the calls that
//! an error came out of, and the state from which to run a sentence again.

use std::mem::swap;
use std::rc::Rc;

use super::{Locales, Runtime, Value};
use crate::display::Settings;
use crate::error::{Error, Result};
use crate::machine::library::{Loaded, Supplied};
use crate::machine::primitives::foreigns::files::OpenFiles;
use crate::machine::primitives::verbs::random::Random;
use crate::name::Name;
use crate::source::Span;

/// Is told of the user's definitions as they run, which they then do by the parse table. Each `enter`
/// is matched by a `leave`. The call's frame is current throughout.
pub trait Stepper {
    fn enter(&self, runtime: &mut Runtime);

    /// `address` tells the sentence from the others in its body, and rises from each to the next.
    fn before(&self, runtime: &mut Runtime, sentence: &Span, address: usize) -> Result<()>;

    fn leave(&self, runtime: &mut Runtime, result: Option<&Value>) -> Result<()>;
}

/// A call of a definition, as it was when an error came out of it.
pub struct FailedCall {
    pub sentence: Span,
    /// The names that the sentence had assigned by then.
    pub assigned: Vec<Name>,
    pub locals: Vec<(Name, Value)>,
    pub locale: Rc<str>,
}

/// What is kept of a sentence as it runs, in case it fails.
#[derive(Default)]
pub struct Journal {
    /// Those that the latest error came out of, innermost first.
    pub calls: Vec<FailedCall>,
    /// The first lines that it has read from the console.
    pub lines: Vec<Vec<u8>>,
}

/// A journal keeps no more calls, or lines, than this.
const MOST_KEPT: usize = 200;

/// All that decides what a sentence does, but for the world outside. It shares the nouns of names.
#[derive(Clone)]
pub struct Snapshot {
    pub locales: Locales,
    pub settings: Settings,
    random: Random,
    supplied: Supplied,
    loaded: Loaded,
    open_files: OpenFiles,
}

impl Runtime {
    /// Does some work with this stepper, or with none.
    pub fn stepped<T>(
        &mut self,
        stepper: Option<Rc<dyn Stepper>>,
        work: impl FnOnce(&mut Runtime) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.stepper, stepper);
        self.set_strategy(self.strategy);
        let result = work(self);
        self.stepper = outer;
        self.set_strategy(self.strategy);
        result
    }

    pub fn stepper(&self) -> Option<Rc<dyn Stepper>> {
        self.stepper.clone()
    }

    /// Does some work, and gives its journal too.
    pub fn journalled<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> (T, Journal) {
        let outer = self.journal.replace(Journal::default());
        let result = work(self);
        (result, std::mem::replace(&mut self.journal, outer).unwrap_or_default())
    }

    pub(super) fn note_line(&mut self, line: &[u8]) {
        if let Some(journal) = self.journal.as_mut().filter(|it| it.lines.len() < MOST_KEPT) {
            journal.lines.push(line.into());
        }
    }

    /// Notes the running call, which an error is about to leave.
    #[cold]
    pub fn note_failure(&mut self, error: Error, sentence: &Span, assigned: Vec<Name>) -> Error {
        let earlier = error.facts().definitions;
        if self.journal.is_some() && earlier < MOST_KEPT {
            let (locals, locale) =
                (self.locals(), self.locales[self.locales.current()].name.clone());
            let calls = &mut self.journal.get_or_insert_default().calls;
            calls.truncate(earlier);
            calls.push(FailedCall { sentence: sentence.clone(), assigned, locals, locale });
        }
        error.leaving_definition()
    }

    /// Notes that an error has been handled, so that its calls hold on to no noun.
    pub fn catch(&mut self, error: Error) {
        self.journal.iter_mut().for_each(|journal| journal.calls.clear());
        self.last_error = Some(error);
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            locales: self.locales.clone(),
            settings: self.settings.clone(),
            random: self.stores.random.clone(),
            supplied: self.stores.supplied.clone(),
            loaded: self.stores.loaded.clone(),
            open_files: self.stores.open_files.clone(),
        }
    }

    /// Takes on the state of a snapshot, and leaves its own there.
    pub fn exchange(&mut self, snapshot: &mut Snapshot) {
        self.stores.dependents.forget_all();
        self.locales.exchange(&mut snapshot.locales);
        swap(&mut self.settings, &mut snapshot.settings);
        swap(&mut self.stores.random, &mut snapshot.random);
        swap(&mut self.stores.supplied, &mut snapshot.supplied);
        swap(&mut self.stores.loaded, &mut snapshot.loaded);
        swap(&mut self.stores.open_files, &mut snapshot.open_files);
    }
}
