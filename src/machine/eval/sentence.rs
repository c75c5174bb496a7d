//! A sentence that is ready to run, by its plan where it can and by the table where it must.

use std::cell::{Cell, OnceCell};

use super::plan::Plan;
use super::registers::Registers;
use super::words::{Fragment, Outcome, Term};
use super::{planner, table};
use crate::error::{Cause, Crumb, Error, Result};
use crate::machine::primitives::meaning;
use crate::machine::runtime::{Backoff, Environment, Reference, Runtime, Value};
use crate::name::Name;
use crate::noun::{Noun, Scalar};
use crate::source::Span;
use crate::syntax::{Direct, Scope, Token, Word, with_targets};
use crate::vocabulary::Primitive;

/// The words of a sentence, with the plans and the formula that have been made for it.
pub struct Sentence {
    span: Span,
    /// The words, after a mark.
    words: Vec<Fragment>,
    /// The plans that have been made, unless none could be, and which of them is in use.
    plans: [OnceCell<Option<Box<Plan>>>; MOST_PLANS],
    current: Cell<usize>,
    /// The formula of the plan, and where its value goes.
    backoff: Backoff,
    target: Cell<Target>,
}

/// What a sentence's last act assigns, if anything.
#[derive(Clone, Copy, Default)]
pub enum Target {
    #[default]
    Nothing,
    Slot(usize),
    Name(Reference, Scope),
}

/// A sentence whose names keep changing their parts of speech keeps its last plan.
const MOST_PLANS: usize = 4;

/// What the words of a sentence mean where it stands.
pub struct Setting<'a> {
    /// The names that have slots.
    pub layout: &'a [Name],
    /// The indices of the loops that the sentence is in.
    pub read_only: &'a [Name],
    /// Whether it is in a modifier that runs at once, where `u.` and `v.` may be nouns.
    pub runs_at_once: bool,
    pub define: fn(&mut Runtime, &Direct, &Span) -> Result<Value>,
}

impl Sentence {
    /// `span` is where the sentence would be, for one that has no words.
    pub fn new(
        runtime: &mut Runtime,
        tokens: &[Token],
        span: &Span,
        setting: &Setting,
    ) -> Result<Sentence> {
        let span = tokens
            .first()
            .zip(tokens.last())
            .map_or(span.part(0..0), |(first, last)| first.span.through(&last.span));
        let mut words = vec![(Term::Mark, span.part(0..0))];
        for (Token { word, span }, is_target) in with_targets(tokens) {
            words.push((
                setting.term(runtime, word, span, is_target).map_err(|error| error.at(span))?,
                span.clone(),
            ));
        }
        let (plans, current, backoff, target) = Default::default();
        Ok(Sentence { span, words, plans, current, backoff, target })
    }

    /// Runs the sentence if its formula will serve, and gives its value.
    #[inline(always)]
    pub fn run_formula(&self, runtime: &mut Runtime) -> Option<Scalar> {
        if !(self.backoff.is_due() && runtime.takes_shortcuts()) {
            return None;
        }
        let formula = self.backoff.formula(|| {
            let plan = self.plans[self.current.get()].get()?.as_ref()?;
            self.target.set(plan.target());
            plan.formula(runtime, &|_| None)
        });
        let value = self.backoff.attempt(formula, runtime, Environment::SENTENCE)?;
        match self.target.get() {
            Target::Nothing => {}
            Target::Slot(slot) => runtime.set_scalar(slot, value),
            Target::Name(name, scope) => assign(runtime, name, scope, value)?,
        }
        Some(value)
    }

    /// Runs the sentence. If it gives anything but a noun, that is left in the registers.
    #[inline(never)]
    pub fn run(&self, runtime: &mut Runtime, registers: &mut Registers) -> Result<Option<Noun>> {
        let plan = match self.plans[self.current.get() % MOST_PLANS].get() {
            Some(Some(plan)) if !plan.is_stale.get() && runtime.takes_shortcuts() => Some(&**plan),
            _ => self.fresh_plan(runtime),
        };
        match plan {
            Some(plan) => {
                plan.run(runtime, registers, &self.words).map_err(|error| self.fail(error))
            }
            None => self.run_by_table(runtime, registers),
        }
    }

    /// Marks an error as having come out of this sentence.
    #[cold]
    fn fail(&self, error: Error) -> Error {
        error.leaving(Crumb::Sentence(self.span.clone()))
    }

    /// An error in what the whole sentence came to.
    #[cold]
    pub fn refuse(&self, cause: Cause) -> Error {
        self.fail(Error::from(cause).at(&self.span))
    }

    #[inline(never)]
    pub fn run_by_table(
        &self,
        runtime: &mut Runtime,
        registers: &mut Registers,
    ) -> Result<Option<Noun>> {
        let is_watched = runtime.observer().map(|observer| observer.enter_sentence(&self.span));
        let value = |outcome: &Outcome| match outcome {
            Outcome::Nothing => None,
            Outcome::Value(value) | Outcome::Assigned(value) => Some(value.clone()),
        };
        runtime
            .step(is_watched, |runtime| table::run(runtime, &self.words, Vec::new()), value)
            .map(|outcome| registers.set_outcome(outcome))
            .map_err(|error| self.fail(error))
    }

    /// A plan for the parts of speech that the names have now.
    pub fn new_plan(&self, runtime: &mut Runtime) -> Option<Plan> {
        planner::plan(runtime, &self.words)
    }

    #[cold]
    fn fresh_plan(&self, runtime: &mut Runtime) -> Option<&Plan> {
        if !runtime.takes_shortcuts() {
            return None;
        }
        if let Some(Some(_)) = self.plans[self.current.get()].get() {
            self.current.update(|current| (current + 1).min(MOST_PLANS - 1));
        }
        let place = &self.plans[self.current.get()];
        if place.get().is_none() {
            // Planning may load the library, which could run this very sentence.
            let plan = self.new_plan(runtime).map(Box::new);
            return place.get_or_init(|| plan).as_deref();
        }
        place.get()?.as_deref()
    }
}

/// An assignment that fails changes nothing, so the plan can be left to report it.
#[inline(never)]
fn assign(runtime: &mut Runtime, name: Reference, scope: Scope, value: Scalar) -> Option<()> {
    runtime.assign(name, scope, Noun::from(value).into()).ok()
}

impl Setting<'_> {
    fn term(
        &self,
        runtime: &mut Runtime,
        word: &Word,
        span: &Span,
        is_target: bool,
    ) -> Result<Term> {
        let reference = |name| Reference {
            name,
            slot: self.layout.iter().position(|&slotted| slotted == name),
        };
        Ok(match *word {
            Word::Noun(ref noun) => Term::Value(noun.clone().into()),
            Word::Name(name) if is_target && self.read_only.contains(&name) => Term::ReadOnly(name),
            Word::Name(name) if is_target => Term::Target(reference(name)),
            Word::Name(name) => Term::Name(reference(name)),
            Word::Erasing(name) => Term::Erasing(reference(name)),
            Word::Primitive(operand @ (Primitive::CallersU | Primitive::CallersV))
                if self.runs_at_once
                    && let Some(name) = Name::new(&span.text()[..1]) =>
            {
                let verb = meaning(operand, Some(span.clone()))?;
                Term::Operand(reference(name), verb)
            }
            Word::Primitive(primitive) => Term::Value(meaning(primitive, Some(span.clone()))?),
            Word::Direct(ref direct) => Term::Value((self.define)(runtime, direct, span)?),
            Word::Copula(scope) => Term::Copula(scope),
            Word::Open => Term::Open,
            Word::Close => Term::Close,
            Word::Control(_) => return Err(Cause::StrayControlWord.into()),
        })
    }
}
