//! The layers put together: an interpreter as the `jlite` command and the tests drive it.

use std::path::Path;

use super::panics;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::machine::eval::{self, Echo};
use crate::machine::library;
use crate::machine::primitives;
use crate::machine::primitives::foreigns::settings::Immediate;
use crate::machine::runtime::{Dictionary, Host, LocaleId, Reading, Runtime, Strategy, Stream};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::{Origin, Span};
use crate::tools;
use crate::vocabulary::Part;

const DICTIONARY: Dictionary = Dictionary {
    primitive: primitives::meaning,
    train: primitives::modifiers::trains::train,
    idiom: primitives::idioms::recognise,
    formula: primitives::idioms::formula,
    amend: primitives::verbs::replace::replace_in_place,
    sparse: primitives::sparse::apply,
    fix_operands: primitives::modifiers::fix::fix_operands,
    library: library::supply,
    describe: |runtime, error| tools::messages::describe(runtime, error, false),
};

/// How a script or a sentence ended, once any error has been reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Done,
    Failed,
    Interrupted,
    TimedOut,
    /// Nothing more can be printed, or nothing more read.
    Cut,
    /// Whatever was reading the output has gone.
    Abandoned,
    Exit(i32),
}

impl Ending {
    /// The ending for a mistake in the command line, or a file named there that cannot be read.
    pub const MISUSE: Ending = Ending::Exit(2);
}

pub struct Session {
    pub(super) runtime: Runtime,
}

impl Session {
    pub fn new(host: impl Host + 'static) -> Session {
        Session { runtime: Runtime::new(Box::new(host), DICTIONARY) }
    }

    pub fn set_strategy(&mut self, strategy: Strategy) {
        self.runtime.set_strategy(strategy);
    }

    /// Sets `ARGV`.
    pub fn set_arguments(&mut self, arguments: impl IntoIterator<Item = Vec<u8>>) {
        let boxes = Noun::list(arguments.into_iter().map(Noun::text).collect());
        let name = Name::new(b"ARGV").expect("ARGV is a well-formed name");
        self.runtime.locales[LocaleId::Z].names.insert(name, boxes.into());
    }

    /// Runs a script as far as its first error. It has a name if it came from a file.
    pub fn run_script(&mut self, name: Option<&Path>, text: &[u8], echo: Echo) -> Ending {
        let origin = name.map_or(Origin::Console, |name| Origin::File(name.into()));
        self.perform(|runtime| {
            eval::run_script(runtime, text, origin, echo, |_, error| Err(error))?;
            run_immediate(runtime, echo)
        })
    }

    /// Runs a sentence and shows its steps, going this many explicit definitions deep.
    pub fn explain(&mut self, sentence: &[u8], depth: usize) -> Ending {
        let sentence = Span::line(sentence.into(), Origin::Console, 1);
        self.perform(|runtime| tools::explain::explain(runtime, &sentence, depth))
    }

    /// Shows the help for a word or for some English. It is a failure if there is none.
    pub fn show_help(&mut self, query: &str) -> Ending {
        match self.guard(|runtime| tools::help::show(runtime, query)) {
            Ok(true) => Ending::Done,
            Ok(false) => Ending::Failed,
            Err(error) => self.report(error),
        }
    }

    /// Gives a lesson, or else the first that is unfinished.
    pub fn learn(&mut self, lesson: Option<&Path>, progress: Option<&Path>) -> Ending {
        let mut found = None;
        match self.perform(|runtime| {
            found = lesson.map(|wanted| tools::course::find(runtime, wanted)).transpose()?;
            Ok(())
        }) {
            Ending::Done => self.perform(|runtime| tools::course::learn(runtime, found, progress)),
            Ending::Failed => Ending::MISUSE,
            ending => ending,
        }
    }

    pub fn list_lessons(&mut self, progress: Option<&Path>) -> Ending {
        self.perform(|runtime| tools::course::list(runtime, progress))
    }

    /// Answers the next line of the console, or gives `None` at the end of input.
    pub fn answer(&mut self, echo: Echo) -> Option<Ending> {
        match self.read_sentence().transpose()? {
            Ok(line) => {
                let result = self.run_sentence(&line, echo);
                Some(result.map_or_else(|error| self.report(error), |()| Ending::Done))
            }
            // A console that cannot be read would fail again and again.
            Err(error) => Some(match self.report(error) {
                Ending::Failed => Ending::Cut,
                ending => ending,
            }),
        }
    }

    /// Answers every line of the console, and goes on after an error.
    pub fn converse(&mut self, echo: Echo) -> Ending {
        limits::supervise(self.runtime.host.monitor(), || {
            let mut worst = Ending::Done;
            loop {
                match self.answer(echo) {
                    None => return worst,
                    Some(Ending::Done) => {}
                    Some(Ending::Failed) => worst = Ending::Failed,
                    Some(last) => return last,
                }
            }
        })
    }

    /// The names that can be seen from the current locale, nearest last. A library name has
    /// no part of speech until it is first used.
    pub fn names(&self) -> Vec<(&'static str, Option<Part>)> {
        let locales = &self.runtime.locales;
        let path: Vec<LocaleId> = locales.search_order(locales.current()).collect();
        let names = path.into_iter().rev().flat_map(|locale| &locales[locale].names);
        let standard =
            library::entries().filter(|entry| entry.addon.is_none() && entry.locale == "z");
        let unused = standard.map(|entry| (entry.name, None));
        unused.chain(names.map(|(name, value)| (name.text(), Some(value.part())))).collect()
    }

    pub(super) fn read_sentence(&mut self) -> Result<Option<Span>> {
        self.guard(|runtime| runtime.next_line(Reading::Sentence))
    }

    pub(super) fn run_sentence(&mut self, line: &Span, echo: Echo) -> Result<()> {
        self.guard(|runtime| {
            tools::commands::run(runtime, line)
                .unwrap_or_else(|| eval::run_line(runtime, line, echo))?;
            run_immediate(runtime, echo)
        })
    }

    /// Does some work under the host's monitor. A panic becomes an error, and names are kept.
    pub(super) fn guard<T>(&mut self, work: impl FnOnce(&mut Runtime) -> Result<T>) -> Result<T> {
        let runtime = &mut self.runtime;
        limits::supervise(runtime.host.monitor(), || {
            limits::grant_allowance();
            let tolerance = runtime.settings.tolerance;
            let result =
                tolerance.during(|| panics::catch(|| work(runtime))).unwrap_or_else(|message| {
                    runtime.recover();
                    Err(Cause::Bug { message }.into())
                });
            // An interrupted step may have been mistaken for one that cannot be done.
            let truest = |error: Error| match limits::poll() {
                Err(stop) if error.is_catchable() && !stop.is_catchable() => stop,
                _ => error,
            };
            result.map_err(truest).inspect_err(limits::acknowledge_interrupt)
        })
    }

    fn perform(&mut self, work: impl FnOnce(&mut Runtime) -> Result<()>) -> Ending {
        self.guard(work).map_or_else(|error| self.report(error), |()| Ending::Done)
    }

    /// The message for an error, which becomes the latest one.
    pub(super) fn describe(&mut self, error: Error, has_colour: bool) -> String {
        let message =
            self.guard(|runtime| Ok(tools::messages::describe(runtime, &error, has_colour)));
        let message = message.unwrap_or_else(|_| format!("|{}\n", error.class().text()));
        self.runtime.last_error = Some(error);
        message
    }

    fn report(&mut self, error: Error) -> Ending {
        let ending = match error.cause() {
            Cause::Exit(status) => return Ending::Exit(*status),
            Cause::OutputFailed(problem) if problem.kind() == std::io::ErrorKind::BrokenPipe => {
                return Ending::Abandoned;
            }
            Cause::OutputFailed(_) => Ending::Cut,
            Cause::Interrupted => Ending::Interrupted,
            Cause::TimedOut => Ending::TimedOut,
            _ => Ending::Failed,
        };
        let has_colour = self.runtime.host.has_colour();
        let message = self.describe(error, has_colour);
        // If even the message cannot be written, the ending still tells of the failure.
        let _ = self.runtime.write(Stream::Error, message.as_bytes());
        ending
    }
}

/// Runs what `9!:29` has made due on return to the top level.
fn run_immediate(runtime: &mut Runtime, echo: Echo) -> Result<()> {
    while let Some(sentence) = runtime.extra::<Immediate>().take() {
        eval::run_line(runtime, &Span::line(sentence, Origin::Text, 1), echo)?;
    }
    Ok(())
}
