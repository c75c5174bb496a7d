//! A sentence that is ready to run.

use std::cell::Cell;

use super::table;
use super::words::{Fragment, Outcome, Term};
use crate::error::{Cause, Crumb, Error, Result};
use crate::machine::optimise::{self, Resumption};
use crate::machine::primitives::meaning;
use crate::machine::runtime::{Reference, Runtime, Value};
use crate::name::Name;
use crate::source::Span;
use crate::syntax::{Direct, Token, Word, with_targets};
use crate::vocabulary::Primitive;

pub struct Sentence {
    pub span: Span,
    /// The words, after a mark.
    pub words: Vec<Fragment>,
    /// Whether code would have been of no use to it when it had long arrays.
    is_plain: Cell<bool>,
}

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
        Ok(Sentence::of(span, words))
    }

    pub fn of(span: Span, words: Vec<Fragment>) -> Sentence {
        Sentence { span, words, is_plain: Cell::new(false) }
    }

    pub fn run(&self, runtime: &mut Runtime) -> Result<Outcome> {
        if runtime.is_optimising()
            && !self.is_plain.get()
            && optimise::has_long_noun(runtime, &self.words)
            && let Some(outcome) = self.run_by_code(runtime)
        {
            return outcome;
        }
        let is_watched = runtime.observer().map(|observer| observer.enter_sentence(&self.span));
        let value = |outcome: &Outcome| match outcome {
            Outcome::Nothing => None,
            Outcome::Value(value) | Outcome::Assigned(value) => Some(value.clone()),
        };
        let stack = Vec::with_capacity(self.words.len().min(8));
        runtime
            .step(is_watched, |runtime| table::run(runtime, &self.words, stack, false), value)
            .map_err(|error| self.fail(error))
    }

    /// Optimised code does all but the assignment that the sentence may start with.
    #[inline(never)]
    fn run_by_code(&self, runtime: &mut Runtime) -> Option<Result<Outcome>> {
        let is_assignment =
            matches!(self.words[..], [_, (Term::Target(_), _), (Term::Copula(_), _), _, ..]);
        let words_left = if is_assignment { 3 } else { 1 };
        let result = optimise::head_start(runtime, self, words_left);
        self.is_plain.set(result.is_none());
        Some(result?.and_then(|noun| {
            let span = self.words[words_left].1.through(&self.span);
            let stack = vec![(Term::Value(noun.into()), span)];
            self.resume(runtime, Resumption { words_left, stack, is_assigned: false })
        }))
    }

    /// Finishes the sentence, from where optimised code left it.
    pub fn resume(&self, runtime: &mut Runtime, from: Resumption) -> Result<Outcome> {
        table::run(runtime, &self.words[..from.words_left], from.stack, from.is_assigned)
            .map_err(|error| self.fail(error))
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
