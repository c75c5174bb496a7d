//! Following a sentence from line to line of the definitions that it calls.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::breakpoints::is_met;
use super::places::Place;
use super::prompt::{self, Call, Order, Prompt};
use super::{Debugger, say};
use crate::array::matches;
use crate::error::{Cause, Result};
use crate::limits;
use crate::machine::runtime::{LocaleId, Runtime, Stepper, Value};
use crate::name::Name;
use crate::source::Span;

type Names = FxHashMap<Name, Value>;

/// Where to stop next, besides at breakpoints.
#[derive(Clone, Copy)]
pub enum Pace {
    Free,
    Step,
    /// At a line that is within no more calls than this.
    Next(usize),
}

/// One sentence under the debugger.
pub struct Run {
    debugger: Debugger,
    /// Outermost first.
    calls: RefCell<Vec<OpenCall>>,
    /// The global names that are watched, as they were last seen.
    watched: RefCell<Names>,
    pace: Cell<Pace>,
    has_stopped: Cell<bool>,
    is_aborted: Cell<bool>,
}

struct OpenCall {
    frame: Option<usize>,
    locale: LocaleId,
    /// The latest sentence, and its address.
    latest: Option<(Span, usize)>,
    /// Its local names that are watched, as they were last seen.
    watched: Names,
    /// The names as they were before a line that is being stepped through.
    before: Option<Names>,
}

impl Run {
    pub fn new(runtime: &mut Runtime, debugger: &Debugger, pace: Pace) -> Rc<Run> {
        let (calls, watched, has_stopped, is_aborted) = Default::default();
        let (debugger, pace) = (debugger.clone(), pace.into());
        let run = Run { debugger, calls, watched, pace, has_stopped, is_aborted };
        run.watched_changes(runtime);
        Rc::new(run)
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped.get()
    }

    pub fn is_aborted(&self) -> bool {
        self.is_aborted.get()
    }

    /// The watched names that have changed since this was last asked.
    fn watched_changes(&self, runtime: &mut Runtime) -> Vec<Name> {
        let (mut calls, mut globals) = (self.calls.borrow_mut(), self.watched.borrow_mut());
        let mut has_changed = |&name: &Name| {
            let seen = match calls.last_mut() {
                Some(call) if runtime.local(name).is_some() => &mut call.watched,
                _ => &mut *globals,
            };
            let Ok(Some(now)) = runtime.unwatched(|runtime| runtime.lookup(name)) else {
                return false;
            };
            seen.insert(name, now.clone()).is_none_or(|was| !is_same(&was, &now))
        };
        self.debugger.0.watches.borrow().iter().copied().filter(|name| has_changed(name)).collect()
    }

    /// Tells what the line that has just ended changed, if it was stepped through or changed a
    /// watched name. Says whether it did the latter.
    fn finish_line(&self, runtime: &mut Runtime, is_last: bool) -> Result<bool> {
        let watched = self.watched_changes(runtime);
        let (is_watched, mut changed) = (!watched.is_empty(), watched.clone());
        let (latest, before) = match self.calls.borrow_mut().last_mut() {
            Some(call) => (call.latest.clone(), call.before.take()),
            None => (None, None),
        };
        if let Some(before) = before {
            let is_new =
                |(name, now): &(Name, Value)| before.get(name).is_none_or(|was| !is_same(was, now));
            changed.extend(visible_names(runtime).into_iter().filter(is_new).map(|(name, _)| name));
        }
        changed.sort_unstable_by_key(|name| name.text());
        changed.dedup();
        // The stop that follows shows each watched name, unless the call has ended by then.
        changed.retain(|name| is_last || !watched.contains(name));
        if let Some((sentence, _)) = latest.filter(|_| is_watched) {
            let title = Place::of(runtime, &sentence).title();
            let names: Vec<&str> = watched.iter().map(|name| name.text()).collect();
            say(runtime, &format!("A change to {}, at {title}.", names.join(" and ")))?;
        }
        prompt::tell_changes(runtime, &changed).map(|()| is_watched)
    }

    fn is_at_breakpoint(&self, runtime: &mut Runtime, sentence: &Span) -> Result<bool> {
        let conditions = self.debugger.0.breakpoints.borrow().at(runtime, sentence);
        for condition in conditions {
            let outcome =
                condition.map_or(Ok(true), |it| runtime.unwatched(|runtime| is_met(runtime, &it)));
            match outcome {
                Ok(false) => {}
                Err(error) if error.is_catchable() => {
                    say(runtime, "The condition of a breakpoint has failed.")?;
                    return runtime.show_error(&error).map(|()| true);
                }
                outcome => return outcome,
            }
        }
        Ok(false)
    }

    fn stop(&self, runtime: &mut Runtime) -> Result<()> {
        self.has_stopped.set(true);
        let call = |open: &OpenCall| {
            let sentence = open.latest.as_ref()?.0.clone();
            Some(Call { frame: open.frame, locale: open.locale, sentence })
        };
        let calls: Vec<Call> = self.calls.borrow().iter().rev().filter_map(call).collect();
        let depth = self.calls.borrow().len();
        let prompt = Prompt { debugger: &self.debugger, calls: &calls, has_failed: false };
        self.pace.set(match runtime.unwatched(|runtime| prompt.converse(runtime, &[]))? {
            Order::Step => Pace::Step,
            Order::Next => Pace::Next(depth),
            Order::Continue => Pace::Free,
            Order::Abort => {
                self.is_aborted.set(true);
                return Err(Cause::Interrupted.into());
            }
        });
        // What the user has changed is no news to them.
        self.watched_changes(runtime);
        let mut calls = self.calls.borrow_mut();
        match (self.pace.get(), calls.last_mut()) {
            (Pace::Step | Pace::Next(_), Some(call)) => call.before = Some(visible_names(runtime)),
            _ => calls.iter_mut().for_each(|call| call.before = None),
        }
        Ok(())
    }
}

impl Stepper for Run {
    fn enter(&self, runtime: &mut Runtime) {
        let (frame, locale) = (runtime.current_frame(), runtime.locales.current());
        // To be given an argument is no change.
        let watched = match self.debugger.0.watches.borrow().is_empty() {
            true => Names::default(),
            false => runtime.locals().into_iter().collect(),
        };
        self.calls.borrow_mut().push(OpenCall {
            frame,
            locale,
            latest: None,
            watched,
            before: None,
        });
    }

    fn before(&self, runtime: &mut Runtime, sentence: &Span, address: usize) -> Result<()> {
        let is_same_line = |call: &OpenCall| {
            call.latest
                .as_ref()
                .is_some_and(|(latest, at)| latest.shares_line(sentence) && *at < address)
        };
        let is_new_line = !self.calls.borrow().last().is_some_and(is_same_line);
        let is_watched = is_new_line && self.finish_line(runtime, false)?;
        let depth = self.calls.borrow().len();
        if let Some(call) = self.calls.borrow_mut().last_mut() {
            (call.latest, call.locale) =
                (Some((sentence.clone(), address)), runtime.locales.current());
        }
        let is_due = match self.pace.get() {
            Pace::Free => is_watched,
            Pace::Step => true,
            Pace::Next(deepest) => is_watched || depth <= deepest,
        };
        if is_new_line && (is_due || self.is_at_breakpoint(runtime, sentence)?) {
            return limits::deeper(|| self.stop(runtime));
        }
        Ok(())
    }

    fn leave(&self, runtime: &mut Runtime, result: Option<&Value>) -> Result<()> {
        let latest = self
            .calls
            .borrow()
            .last()
            .filter(|call| call.before.is_some())
            .map(|it| it.latest.clone());
        let is_watched =
            if self.is_aborted() { Ok(false) } else { self.finish_line(runtime, true) };
        self.calls.borrow_mut().pop();
        if is_watched? {
            self.pace.set(Pace::Step);
        }
        let Some(((sentence, _), result)) = latest.flatten().zip(result) else { return Ok(()) };
        let name = Place::of(runtime, &sentence).name.map_or("The definition", Name::text);
        say(runtime, &format!("{name} gives {}.", prompt::portrait(result)))
    }
}

/// The local names, and those of the current locale.
fn visible_names(runtime: &Runtime) -> Names {
    let mut names = runtime.locales[runtime.locales.current()].names().clone();
    names.extend(runtime.locals());
    names
}

fn is_same(was: &Value, now: &Value) -> bool {
    was.is(now)
        || was
            .as_noun()
            .zip(now.as_noun())
            .is_some_and(|(was, now)| matches!(matches(was, now), Ok(true)))
}
