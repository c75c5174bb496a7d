//! The prompt at a stop, where sentences see the names of a call.

use std::mem::{replace, take};

use super::places::Place;
use super::{Debugger, command_of, say};
use crate::error::{Cause, Result};
use crate::limits;
use crate::machine::eval::{self, Echo};
use crate::machine::runtime::{LocaleId, Reading, Runtime, Value};
use crate::name::Name;
use crate::report::{Content, Stop};
use crate::source::Span;
use crate::tools::explain::{Detail, explain};
use crate::tools::messages::phrases;
use crate::tools::rehearsal::{Script, rehearse};

/// `)where` lists so many calls on each side of the one that is looked at.
const NEARBY: usize = 12;

/// A call whose frame is open.
pub struct Call {
    pub frame: Option<usize>,
    pub locale: LocaleId,
    pub sentence: Span,
}

/// How the user leaves the prompt.
pub enum Order {
    Step,
    Next,
    Continue,
    Abort,
}

pub struct Prompt<'a> {
    pub debugger: &'a Debugger,
    /// Innermost first. There is at least one.
    pub calls: &'a [Call],
    /// Whether the calls have ended in an error, and so cannot go on.
    pub has_failed: bool,
}

impl Prompt<'_> {
    /// `assigned` are the names that the line has changed so far.
    pub fn converse(&self, runtime: &mut Runtime, assigned: &[Name]) -> Result<Order> {
        // Lines come from the console, and leave no trace in the sentence that has stopped.
        let (scripts, echoes) =
            (take(&mut runtime.scripts), replace(&mut runtime.echoes_lines, false));
        let last_error = runtime.last_error.clone();
        let (order, _) = runtime.journalled(|runtime| self.answer_all(runtime, assigned));
        (runtime.scripts, runtime.echoes_lines, runtime.last_error) = (scripts, echoes, last_error);
        order
    }

    fn answer_all(&self, runtime: &mut Runtime, assigned: &[Name]) -> Result<Order> {
        let mut chosen = 0;
        self.announce(runtime, chosen)?;
        self.within(runtime, chosen, |runtime| {
            let watched = self.debugger.0.watches.borrow().clone();
            tell_changes(runtime, assigned)?;
            watched.into_iter().try_for_each(|name| tell(runtime, name, "is"))
        })?;
        loop {
            let stop = self.within(runtime, chosen, |runtime| self.report(runtime, chosen));
            runtime.show(Content::Stop(Box::new(stop)))?;
            let line = match runtime.next_line(Reading::Stopped) {
                Ok(Some(line)) => line,
                Ok(None) => return Ok(Order::Abort),
                Err(error) => {
                    limits::acknowledge_interrupt(&error);
                    return if let Cause::Interrupted = error.cause() {
                        Ok(Order::Abort)
                    } else {
                        Err(error)
                    };
                }
            };
            if let Some(order) =
                self.within(runtime, chosen, |it| self.answer(it, &line, &mut chosen))?
            {
                return Ok(order);
            }
        }
    }

    fn within<T>(
        &self,
        runtime: &mut Runtime,
        chosen: usize,
        work: impl FnOnce(&mut Runtime) -> T,
    ) -> T {
        runtime.in_context(self.calls[chosen].frame, self.calls[chosen].locale, work)
    }

    fn answer(
        &self,
        runtime: &mut Runtime,
        line: &Span,
        chosen: &mut usize,
    ) -> Result<Option<Order>> {
        let result = match command_of(line) {
            Some(("abort", _)) => return Ok(Some(Order::Abort)),
            Some(("continue", _)) => return Ok(Some(Order::Continue)),
            Some(("step" | "next", _)) if self.has_failed => {
                say(runtime, "This call has failed, so it cannot go on. `)abort` leaves it.")
            }
            Some(("step", _)) => return Ok(Some(Order::Step)),
            Some(("next", _)) => return Ok(Some(Order::Next)),
            Some(("where", _)) => self.list_calls(runtime, *chosen),
            Some(("up", _)) if *chosen + 1 == self.calls.len() => {
                say(runtime, "This is the outermost call.")
            }
            Some(("down", _)) if *chosen == 0 => say(runtime, "This is the innermost call."),
            Some((direction @ ("up" | "down"), _)) => {
                *chosen = if direction == "up" { *chosen + 1 } else { *chosen - 1 };
                self.announce(runtime, *chosen)
            }
            Some((name, operand)) => (self.debugger.setting(runtime, name, &operand))
                .unwrap_or_else(|| say(runtime, "A call is open already. `)abort` leaves it.")),
            None if line.text().trim_ascii() == b")explain" => self.explain(runtime, *chosen),
            None => (self.debugger.0.other_commands)(runtime, line)
                .unwrap_or_else(|| eval::run_line(runtime, line, Echo::Results)),
        };
        match result {
            Err(error)
                if !matches!(
                    error.cause(),
                    Cause::Exit(_) | Cause::OutputFailed(_) | Cause::TimedOut
                ) =>
            {
                runtime.show_error(&error)
            }
            result => result,
        }
        .map(|()| None)
    }

    fn announce(&self, runtime: &mut Runtime, chosen: usize) -> Result<()> {
        let place = Place::of(runtime, &self.calls[chosen].sentence);
        say(runtime, &format!("{}:\n  {}", self.headline(&place, chosen), place.text()))
    }

    fn headline(&self, place: &Place, chosen: usize) -> String {
        let state = match chosen {
            0 if self.has_failed => "Failed at",
            0 => "Stopped before",
            _ => "Waiting at",
        };
        format!("{state} {}", place.title())
    }

    fn list_calls(&self, runtime: &mut Runtime, chosen: usize) -> Result<()> {
        let shown = chosen.saturating_sub(NEARBY)..self.calls.len().min(chosen + NEARBY + 1);
        let omitted = |count| (count > 0).then(|| format!("  ... {count} more\n"));
        let lines = shown.clone().map(|index| {
            let place = Place::of(runtime, &self.calls[index].sentence);
            format!(
                "{} {}:  {}\n",
                if index == chosen { '>' } else { ' ' },
                place.title(),
                place.text()
            )
        });
        let text: String = omitted(shown.start)
            .into_iter()
            .chain(lines)
            .chain(omitted(self.calls.len() - shown.end))
            .collect();
        say(runtime, &text)
    }

    /// Explains the sentence that is about to run, and leaves all as it was.
    fn explain(&self, runtime: &mut Runtime, chosen: usize) -> Result<()> {
        let (sentence, locals, now) =
            (self.calls[chosen].sentence.alone(), runtime.locals(), runtime.snapshot());
        let work = |runtime: &mut Runtime| {
            runtime.with_locals(&locals, |it| explain(it, &sentence, Detail::new(None, false)))
        };
        rehearse(runtime, now, Script { is_heard: true, lines: Vec::new() }, work).0
    }

    fn report(&self, runtime: &Runtime, chosen: usize) -> Stop {
        let span = self.calls[chosen].sentence.clone();
        let local = |(name, value): (Name, Value)| (name.text(), portrait(&value));
        Stop {
            headline: self.headline(&Place::of(runtime, &span), chosen),
            span,
            locals: runtime.locals().into_iter().map(local).collect(),
            has_failed: self.has_failed,
        }
    }
}

pub fn portrait(value: &Value) -> String {
    value.as_noun().map_or_else(|| phrases::kind_of(value), phrases::portrait)
}

pub fn tell_changes(runtime: &mut Runtime, names: &[Name]) -> Result<()> {
    names.iter().try_for_each(|&name| tell(runtime, name, "is now"))
}

fn tell(runtime: &mut Runtime, name: Name, verb: &str) -> Result<()> {
    let Ok(Some(value)) = runtime.unwatched(|runtime| runtime.lookup(name)) else { return Ok(()) };
    say(runtime, &format!("{name} {verb} {}.", portrait(&value)))
}
