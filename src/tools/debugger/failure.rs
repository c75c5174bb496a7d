//! The calls that an error came out of.
//!
//! Optimised code keeps only the names that it still needs, and a small definition has no frame at
//! all. So a sentence that failed in such code is run again when it is inspected, unheard and line by
//! line, from the state that it started in.

use std::rc::Rc;

use super::prompt::{Call, Prompt};
use super::{Debugger, say};
use crate::error::{Class, Error, Result};
use crate::machine::eval::{self, Echo};
use crate::machine::runtime::{FailedCall, Runtime, Snapshot, Stepper, Value};
use crate::source::{Origin, Span};
use crate::syntax::{Word, read_words, with_targets};
use crate::tools::rehearsal::{Script, rehearse};
use crate::vocabulary::Primitive;

/// A failure that holds more atoms than this lasts only until the next sentence.
const MOST_ATOMS: usize = 1 << 20;

/// What is run.
pub enum Input {
    Line(Span),
    Script(Vec<Span>, Origin),
}

/// Some input, and the state before it ran, if it could reach a definition.
pub struct Attempt(Input, Option<Snapshot>);

impl Attempt {
    pub fn new(runtime: &Runtime, input: Input) -> Attempt {
        let may_call = match &input {
            Input::Line(line) => may_call(runtime, line),
            Input::Script(lines, _) => !matches!(&lines[..], [line] if !may_call(runtime, line)),
        };
        Attempt(input, may_call.then(|| runtime.snapshot()))
    }
}

/// A snapshot shares every noun, and so would make `list =: list , 1` copy the list.
fn may_call(runtime: &Runtime, line: &Span) -> bool {
    use Primitive::{Define, Do, Evoke, Foreign};
    const LONGEST: usize = 1000;
    let is_idle = |word: &Word| match *word {
        Word::Name(name) => matches!(runtime.find(name.into()), Some(Value::Noun(_))),
        Word::Primitive(Define | Do | Evoke | Foreign) | Word::Direct(_) => false,
        _ => true,
    };
    line.text().len() > LONGEST
        || read_words(line, &mut || Ok(None)).map_or(true, |tokens| {
            !with_targets(&tokens).all(|(token, is_target)| is_target || is_idle(&token.word))
        })
}

pub struct Failure {
    /// Innermost first.
    calls: Vec<FailedCall>,
    /// What is needed to find the calls, while they are not known.
    encore: Option<(Attempt, Error, Vec<Vec<u8>>)>,
    pub is_large: bool,
}

/// Has every definition run by the parse table.
struct Unhurried;

impl Stepper for Unhurried {
    fn enter(&self, _: &mut Runtime) {}

    fn before(&self, _: &mut Runtime, _: &Span, _: usize) -> Result<()> {
        Ok(())
    }

    fn leave(&self, _: &mut Runtime, _: Option<&Value>) -> Result<()> {
        Ok(())
    }
}

impl Failure {
    /// There is none if the error was in no definition. `lines` were read from the console.
    pub fn new(
        attempt: Attempt,
        error: &Error,
        calls: Vec<FailedCall>,
        lines: Vec<Vec<u8>>,
    ) -> Option<Failure> {
        let facts = error.facts();
        let (calls, encore) = match facts.was_optimised {
            true => (Vec::new(), Some((attempt, error.clone(), lines))),
            false if facts.definitions > 0 => (calls, None),
            false => return None,
        };
        let locales = encore.iter().filter_map(|(attempt, ..)| Some(&attempt.1.as_ref()?.locales));
        let globals =
            locales.flat_map(|all| all.living().flat_map(|locale| all[locale].names().values()));
        let locals = calls.iter().flat_map(|call| &call.locals).map(|(_, value)| value);
        let atoms: usize =
            globals.chain(locals).filter_map(Value::as_noun).map(|noun| noun.atoms_held()).sum();
        let is_large = atoms > MOST_ATOMS || error.class() == Class::Memory;
        Some(Failure { calls, encore, is_large })
    }

    pub fn inspect(&mut self, runtime: &mut Runtime, debugger: &Debugger) -> Result<()> {
        if let Some((attempt, error, lines)) = &self.encore {
            let Some(calls) = run_again(runtime, attempt, error, lines)? else {
                let reason = "That call ran as optimised code, which keeps no names, and it cannot be run\n\
                    again to the same end. Start it with `)debug`, then `)continue`, and `)inspect` will work.";
                return say(runtime, reason);
            };
            (self.calls, self.encore) = (calls, None);
        }
        let Some(innermost) = self.calls.first() else { return Ok(()) };
        in_frames(runtime, &self.calls, &mut Vec::new(), &|runtime, calls| {
            let prompt = Prompt { debugger, calls, has_failed: true };
            prompt.converse(runtime, &innermost.assigned).map(drop)
        })
    }
}

/// The calls of a second failure, if that is the first one again.
fn run_again(
    runtime: &mut Runtime,
    Attempt(input, before): &Attempt,
    first: &Error,
    lines: &[Vec<u8>],
) -> Result<Option<Vec<FailedCall>>> {
    let Some(before) = before.clone().filter(|_| first.is_catchable()) else { return Ok(None) };
    let run = |runtime: &mut Runtime| match input {
        Input::Line(line) => eval::run_line(runtime, line, Echo::Nothing),
        Input::Script(lines, origin) => {
            eval::run_lines(runtime, lines.clone(), origin.clone(), Echo::Nothing, |_, error| {
                Err(error)
            })
        }
    };
    let work =
        |runtime: &mut Runtime| runtime.journalled(|it| it.stepped(Some(Rc::new(Unhurried)), run));
    let ((result, journal), is_faithful) =
        rehearse(runtime, before, Script { is_heard: false, lines: lines.into() }, work);
    let place = |error: &Error| {
        let span =
            error.facts().site.as_ref()?.span.as_ref().filter(|_| error.class() != Class::Stack)?;
        Some((span.line.text.clone(), span.range()))
    };
    match result {
        Err(error) if !error.is_catchable() => Err(error),
        Err(error)
            if is_faithful && error.class() == first.class() && place(&error) == place(first) =>
        {
            Ok(Some(journal.calls))
        }
        _ => Ok(None),
    }
}

/// Does some work with a frame open for each call.
fn in_frames(
    runtime: &mut Runtime,
    failed: &[FailedCall],
    open: &mut Vec<Call>,
    work: &dyn Fn(&mut Runtime, &[Call]) -> Result<()>,
) -> Result<()> {
    let Some((outermost, inner)) = failed.split_last() else { return work(runtime, open) };
    let locale = runtime.locales.find(&outermost.locale).unwrap_or(runtime.locales.current());
    runtime.in_locale(locale, |runtime| {
        runtime.with_locals(&outermost.locals, |runtime| {
            open.insert(
                0,
                Call {
                    frame: runtime.current_frame(),
                    locale,
                    sentence: outermost.sentence.clone(),
                },
            );
            in_frames(runtime, inner, open, work)
        })
    })
}
