//! The layers put together: what every front end talks to.

use std::path::{Path, PathBuf};

use super::panics;
use crate::error::{Cause, Error, Result};
use crate::limits::{self, Monitor};
use crate::machine::eval::{self, Echo};
use crate::machine::primitives::foreigns::scripts;
use crate::machine::runtime::{Host, LocaleId, Reading, Runtime, Strategy, Stream};
use crate::name::Name;
use crate::noun::Noun;
use crate::report::{Content, Diagnostic};
use crate::source::{Origin, Span};
use crate::syntax::script_lines;
use crate::tools::assistant::Assistant;
use crate::tools::commands::{self, Console};
use crate::tools::course::{self, Sitting};
use crate::tools::debugger::{Debugger, Input};
use crate::tools::explain::{self, Detail};
use crate::tools::{help, messages};

/// How a script or a sentence ended, once any error has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// All went well.
    Done,
    /// There was a J error, a difference, or nothing to be found.
    Failed,
    /// The monitor was interrupted.
    Interrupted,
    /// The monitor said that time is up.
    TimedOut,
    /// Nothing more can be printed, or nothing more read.
    Cut,
    /// Whatever was reading the output has gone.
    Abandoned,
    /// The program asked to leave, with this status.
    Exit(i32),
}

impl Ending {
    /// The ending for a request that cannot be met, such as a file that cannot be read.
    pub const MISUSE: Ending = Ending::Exit(2);
}

/// An interpreter as a front end drives it.
///
/// Whatever happens is told to the host as it happens: results and what a program prints through
/// [`Host::write`], and errors, explanations, help, lessons and pictures through [`Host::show`].
/// Names survive any error.
pub struct Session {
    pub(super) runtime: Runtime,
    console: Console,
    lesson: Option<Sitting>,
}

impl Session {
    /// A session that reaches the world only through this host.
    pub fn new(host: impl Host + 'static) -> Session {
        let runtime = Runtime::new(Box::new(host), messages::diagnose);
        Session { runtime, console: Console::default(), lesson: None }
    }

    /// Stops panics from printing, in the whole process. A session reports its own as jlite's bugs.
    pub fn silence_panics() {
        panics::silence();
    }

    /// Turns the optimiser on or off. It is on at first, and changes no result.
    pub fn set_optimised(&mut self, is_optimised: bool) {
        self.runtime.set_strategy(if is_optimised { Strategy::Quick } else { Strategy::Literal });
    }

    /// Sets `ARGV`.
    pub fn set_arguments(&mut self, arguments: impl IntoIterator<Item = Vec<u8>>) {
        let boxes = Noun::list(arguments.into_iter().map(Noun::text).collect());
        let name = Name::new(b"ARGV").expect("ARGV is a well-formed name");
        self.runtime.locales.names_mut(LocaleId::Z).insert(name, boxes.into());
    }

    /// The host's monitor, by which any thread can interrupt what is running.
    pub fn monitor(&self) -> &'static Monitor {
        self.runtime.host.monitor()
    }

    /// An assistant that knows the names as they are now.
    pub fn assistant(&self) -> Assistant {
        Assistant::of(&self.runtime)
    }

    /// Runs a piece of text as far as its first error. It has a name if it came from a file,
    /// and `4!:3` then lists that file.
    pub fn run(&mut self, name: Option<&Path>, text: &[u8], echo: Echo) -> Ending {
        self.perform_text(|runtime, debugger| {
            let run = |runtime: &mut Runtime| run_text(runtime, debugger, name, 1, text, echo);
            match name.map(|name| scripts::absolute(runtime, name)) {
                Some(path) => scripts::recorded(runtime, &path, run),
                None => run(runtime),
            }
        })
    }

    /// Runs a part of a file that starts on this line, counted from 1, as far as its first error.
    pub fn run_from(
        &mut self,
        name: Option<&Path>,
        line: usize,
        text: &[u8],
        echo: Echo,
    ) -> Ending {
        self.perform_text(|runtime, debugger| run_text(runtime, debugger, name, line, text, echo))
    }

    /// Runs a sentence and shows its steps, going this many explicit definitions deep.
    pub fn explain(&mut self, sentence: &[u8], depth: usize) -> Ending {
        self.explain_in(sentence, Detail::new(Some(depth), false))
    }

    /// As [`Session::explain`], with no step left out and no array cut short. With no depth, it
    /// looks inside every definition.
    pub fn explain_all(&mut self, sentence: &[u8], depth: Option<usize>) -> Ending {
        self.explain_in(sentence, Detail::new(depth, true))
    }

    fn explain_in(&mut self, sentence: &[u8], detail: Detail) -> Ending {
        let sentence = Span::line(sentence.into(), Origin::Console, 1);
        self.perform(|runtime| explain::explain(runtime, &sentence, detail))
    }

    /// Writes the form that the optimiser gives a sentence, without running it. The text is for
    /// people to read, and may change from one release to the next.
    pub fn explain_optimised(&mut self, sentence: &[u8]) -> Ending {
        let sentence = Span::line(sentence.into(), Origin::Console, 1);
        self.perform(|runtime| {
            let text = eval::optimised(runtime, &sentence)?;
            runtime.write(Stream::Output, text.as_bytes())
        })
    }

    /// As [`Session::explain`], but the current locale and its names are then put back as they
    /// were, so that to look at `n =: n + 1` again does not count again.
    pub fn explain_aside(&mut self, sentence: &[u8], depth: usize) -> Ending {
        let home = self.runtime.locales.leave();
        let names = self.runtime.locales[home].names().clone();
        let ending = self.explain(sentence, depth);
        let restored = self.runtime.locales.names_mut(home);
        // The library defines each of its names in `z` only once.
        if home == LocaleId::Z {
            restored.extend(names)
        } else {
            *restored = names
        }
        self.runtime.locales.come_back_to(home);
        ending
    }

    /// Shows the help for a word or for some English. It is a failure if there is none.
    pub fn help(&mut self, query: &str) -> Ending {
        let help = help::find(query);
        let is_missing = help.is_missing;
        match self.perform(|runtime| runtime.show(Content::Help(Box::new(help)))) {
            Ending::Done if is_missing => Ending::Failed,
            ending => ending,
        }
    }

    /// Starts a lesson, given by its name, number or file, or else the first that is unfinished.
    /// Until it is over, the lines that [`Session::answer`] reads are answers to its exercises.
    pub fn learn(&mut self, lesson: Option<&Path>, progress: Option<&Path>) -> Ending {
        match self.guard(|runtime| lesson.map(|wanted| course::find(runtime, wanted)).transpose()) {
            Ok(found) => self.teach(|runtime| Sitting::start(runtime, found, progress)),
            Err(error) => match self.report(error) {
                Ending::Failed => Ending::MISUSE,
                ending => ending,
            },
        }
    }

    /// Whether an exercise is waiting for its answer.
    pub fn is_learning(&self) -> bool {
        self.lesson.is_some()
    }

    /// Shows the built-in lessons and those in some files, and how far the learner has come in each.
    pub fn list_lessons(&mut self, files: &[PathBuf], progress: Option<&Path>) -> Ending {
        self.perform(|runtime| course::list(runtime, files, progress))
    }

    /// Reads a line from the host and answers it, or gives `None` at the end of input. The line may
    /// be a command such as `)explain`, and a definition reads the lines that follow it.
    pub fn answer(&mut self, echo: Echo) -> Option<Ending> {
        match (self.read_sentence(), self.lesson.take()) {
            (Ok(Some(line)), Some(sitting)) => {
                let mut console = std::mem::take(&mut self.console);
                let ending = self.teach(|runtime| sitting.answer(runtime, &mut console, &line));
                self.console = console;
                Some(ending)
            }
            (Ok(None), Some(sitting)) => Some(self.perform(|runtime| sitting.leave(runtime))),
            (Err(error), Some(sitting)) if matches!(error.cause(), Cause::Interrupted) => {
                Some(self.perform(|runtime| sitting.leave(runtime)))
            }
            (Ok(line), None) => {
                let result = self.run_sentence(&line?, echo);
                Some(result.map_or_else(|error| self.report(error), |()| Ending::Done))
            }
            // A console that cannot be read would fail again and again.
            (Err(error), _) => Some(match self.report(error) {
                Ending::Failed => Ending::Cut,
                ending => ending,
            }),
        }
    }

    /// Answers every line that the host has, and goes on after an error.
    pub fn converse(&mut self, echo: Echo) -> Ending {
        // One stack serves all the lines, since to map one takes longer than most of them.
        limits::supervise(self.monitor(), || {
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

    pub(super) fn read_sentence(&mut self) -> Result<Option<Span>> {
        self.guard(|runtime| runtime.next_line(Reading::Sentence))
    }

    pub(super) fn run_sentence(&mut self, line: &Span, echo: Echo) -> Result<()> {
        let console = &mut self.console;
        guard(&mut self.runtime, |runtime| {
            commands::run(runtime, console, line).unwrap_or_else(|| {
                let work = |runtime: &mut Runtime| eval::run_line(runtime, line, echo);
                console.debugger.supervise(runtime, Input::Line(line.clone()), work).map(drop)
            })?;
            run_immediate(runtime, echo)
        })
    }

    pub(super) fn guard<T>(&mut self, work: impl FnOnce(&mut Runtime) -> Result<T>) -> Result<T> {
        guard(&mut self.runtime, work)
    }

    fn perform(&mut self, work: impl FnOnce(&mut Runtime) -> Result<()>) -> Ending {
        self.guard(work).map_or_else(|error| self.report(error), |()| Ending::Done)
    }

    /// The work gives nothing if the user has aborted it in the debugger.
    fn perform_text(
        &mut self,
        work: impl FnOnce(&mut Runtime, &Debugger) -> Result<Option<()>>,
    ) -> Ending {
        let debugger = self.console.debugger.clone();
        match self.guard(|runtime| work(runtime, &debugger)) {
            Ok(done) => done.map_or(Ending::Interrupted, |()| Ending::Done),
            Err(error) => self.report(error),
        }
    }

    /// Does some work that gives the lesson to go on with. An error ends the lesson.
    fn teach(&mut self, work: impl FnOnce(&mut Runtime) -> Result<Option<Sitting>>) -> Ending {
        let mut lesson = None;
        let ending = self.perform(|runtime| work(runtime).map(|next| lesson = next));
        self.lesson = lesson;
        ending
    }

    /// The message for an error as plain text. It becomes the latest error.
    pub(super) fn describe(&mut self, error: Error) -> String {
        let message = self.guard(|runtime| Ok(runtime.message(&error)));
        let message = message.unwrap_or_else(|_| format!("|{}\n", error.class().text()));
        self.runtime.last_error = Some(error);
        message
    }

    pub(super) fn report(&mut self, error: Error) -> Ending {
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
        let diagnostic = self.guard(|runtime| Ok(messages::diagnose(runtime, &error)));
        let diagnostic = diagnostic.unwrap_or_else(|_| Diagnostic::bare(error.class().text()));
        self.runtime.last_error = Some(error);
        // If even the message cannot be shown, the ending still tells of the failure.
        let _ = self.guard(|runtime| runtime.show(Content::Diagnostic(Box::new(diagnostic))));
        ending
    }
}

/// Does some work under the host's monitor and the interpreter's own tolerance. A panic becomes an
/// error, and names are kept.
pub(super) fn guard<T>(
    runtime: &mut Runtime,
    work: impl FnOnce(&mut Runtime) -> Result<T>,
) -> Result<T> {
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

fn run_text(
    runtime: &mut Runtime,
    debugger: &Debugger,
    name: Option<&Path>,
    line: usize,
    text: &[u8],
    echo: Echo,
) -> Result<Option<()>> {
    let origin = name.map_or(Origin::Console, |name| Origin::File(name.into()));
    let lines = script_lines(text, &origin, line)?;
    debugger.supervise(runtime, Input::Script(lines.clone(), origin.clone()), |runtime| {
        eval::run_lines(runtime, lines, origin, echo, |_, error| Err(error))?;
        run_immediate(runtime, echo)
    })
}

/// Runs what `9!:29` has made due on return to the top level.
fn run_immediate(runtime: &mut Runtime, echo: Echo) -> Result<()> {
    while let Some(sentence) = runtime.stores.immediate.take() {
        eval::run_line(runtime, &Span::line(sentence, Origin::Text, 1), echo)?;
    }
    Ok(())
}
