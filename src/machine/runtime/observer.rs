//! Watching the evaluator at work.

use super::{Runtime, Value, Verb};
use crate::error::{Error, Result};
use crate::machine::optimise;
use crate::noun::Noun;
use crate::source::Span;

/// How sentences are run. The results are the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// With the optimiser.
    #[default]
    Quick,
    /// By the parse table, with every verb on its general path.
    Literal,
}

/// A line of the parse table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Monad,
    Dyad,
    Adverb,
    Conjunction,
    /// A hook, a fork or a train of modifiers.
    Train,
    Assignment,
    Parentheses,
}

/// Is told of each step as it is taken. Every `enter_` is matched by a `leave`, in nested order.
/// Where an `enter_` answers `false`, what happens until that `leave` is not reported, and runs
/// at full speed.
pub trait Observer {
    fn enter_sentence(&mut self, sentence: &Span) -> bool;

    fn enter_verb(&mut self, verb: &Verb, x: Option<&Noun>, y: &Noun) -> bool;

    /// The verb last entered is being applied to one cell of its arguments.
    fn enter_cell(&mut self, x: Option<&Noun>, y: &Noun) -> bool;

    /// The result is `None` after an error, and after a sentence with no words.
    fn leave(&mut self, result: Option<Value>);

    /// The parse table has replaced these fragments by a result. Punctuation, and a name that is
    /// assigned to, have no value.
    fn reduced(&mut self, rule: Rule, fragments: &[(Option<Value>, Span)], result: &Value);

    /// The parse table is about to do so, and may fail.
    fn reducing(&mut self, _rule: Rule, _fragments: &[(Option<Value>, Span)]) {}

    /// A modifier has come part of the way to its result.
    fn derived(&mut self, _progress: Progress) {}

    /// The step that is about to be left has failed. Its local names are still there.
    fn failed(&mut self, _error: &Error, _runtime: &Runtime) {}
}

/// One move by which a modifier comes to its result.
pub enum Progress {
    /// A train of modifiers put these values side by side, and they came to this one.
    Combined(Vec<Value>, Value),
    /// `13 :` found that this verb computes a phrase of its sentence.
    Translated(Span, Value),
}

impl Runtime {
    /// Does some work while an observer watches.
    pub fn watched<T>(
        &mut self,
        observer: Box<dyn Observer>,
        work: impl FnOnce(&mut Runtime) -> T,
    ) -> T {
        let outer = self.set_observer(Some(observer));
        let result = work(self);
        self.set_observer(outer);
        result
    }

    pub fn observer(&mut self) -> Option<&mut (dyn Observer + 'static)> {
        self.observer.as_deref_mut()
    }

    pub fn set_strategy(&mut self, strategy: Strategy) {
        self.strategy = strategy;
        self.is_optimising =
            self.observer.is_none() && self.stepper.is_none() && strategy == Strategy::Quick;
    }

    #[inline(always)]
    pub fn is_optimising(&self) -> bool {
        self.is_optimising
    }

    fn set_observer(&mut self, observer: Option<Box<dyn Observer>>) -> Option<Box<dyn Observer>> {
        let outer = std::mem::replace(&mut self.observer, observer);
        self.set_strategy(self.strategy);
        outer
    }

    /// Does some work that neither the observer nor the stepper is told of.
    pub fn unwatched<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> T {
        let observer = self.set_observer(None);
        let result = self.stepped(None, work);
        self.set_observer(observer);
        result
    }

    /// Does the work of a step that the observer, if there is one, has just entered.
    pub fn step<T>(
        &mut self,
        is_watched: Option<bool>,
        work: impl FnOnce(&mut Runtime) -> Result<T>,
        value: impl FnOnce(&T) -> Option<Value>,
    ) -> Result<T> {
        let result = if is_watched == Some(false) { self.unwatched(work) } else { work(self) };
        if self.observer.is_some() {
            self.leave_step(result.as_ref().map(value));
        }
        result
    }

    #[cold]
    fn leave_step(&mut self, result: Result<Option<Value>, &Error>) {
        let Some(mut observer) = self.observer.take() else { return };
        if let Err(error) = result {
            observer.failed(error, self);
        }
        observer.leave(result.unwrap_or(None));
        self.observer = Some(observer);
    }

    #[cold]
    pub(super) fn observe(&mut self, verb: &Verb, x: Option<Noun>, y: Noun) -> Result<Noun> {
        let is_only_stepped = self.observer.is_none() && self.strategy == Strategy::Quick;
        if is_only_stepped && self.unwatched(|it| optimise::has_no_lines(it, verb, x.as_ref(), &y))
        {
            return self.unwatched(|runtime| verb.apply(runtime, x, y));
        }
        let is_watched = self.observer().map(|observer| observer.enter_verb(verb, x.as_ref(), &y));
        let work = |runtime: &mut Runtime| verb.literally(runtime, x, y);
        self.step(is_watched, work, |result| Some(result.clone().into()))
    }

    #[inline(always)]
    pub(super) fn on_cell(
        &mut self,
        x: Option<Noun>,
        y: Noun,
        work: impl FnOnce(&mut Runtime, Option<Noun>, Noun) -> Result<Noun>,
    ) -> Result<Noun> {
        match self.observer().map(|observer| observer.enter_cell(x.as_ref(), &y)) {
            None => work(self, x, y),
            is_watched => self.step(
                is_watched,
                |runtime| work(runtime, x, y),
                |result| Some(result.clone().into()),
            ),
        }
    }
}
