//! Where a plan keeps values between its steps.
//!
//! Nouns are kept apart from verbs and modifiers. A noun moves as two machine words, where a
//! `Value` is copied through memory, which makes a loop on numbers several times slower.

use std::borrow::Cow;

use super::words::{Fragment, Outcome, Term};
use crate::error::{Cause, Error, Result};
use crate::noun::Noun;
use crate::runtime::{Reference, Runtime, Value, Verb};
use crate::source::Span;
use crate::vocabulary::Ranks;

pub const REGISTERS: usize = 6;

/// Each register is read once, so its value is moved out, and a noun's buffer can be reused.
#[derive(Default)]
pub struct Registers {
    nouns: [Noun; REGISTERS],
    /// The registers that hold something else, with their values.
    others: Vec<(usize, Value)>,
    /// What the last sentence came to, if that is a noun.
    pub noun: Option<Noun>,
    /// What it came to otherwise.
    other: Option<Value>,
    is_assigned: bool,
}

/// Where a term of the table's stack is kept.
#[derive(Clone)]
#[repr(u8)]
pub enum Operand {
    Register(usize),
    /// A local noun, which nothing can change before it is used.
    Slot(usize),
    Constant(Noun),
    /// A verb or a modifier that is the same on every run, or punctuation.
    Fixed(Term),
    /// The name of a verb.
    Named(Reference),
}

impl Operand {
    pub fn fixed(term: Term) -> Operand {
        if let Term::Value(Value::Noun(noun)) = term {
            Operand::Constant(noun)
        } else {
            Operand::Fixed(term)
        }
    }
}

impl Registers {
    #[inline(always)]
    pub fn set_noun(&mut self, register: usize, noun: Noun) {
        self.nouns[register].replace(noun);
    }

    pub fn set(&mut self, register: usize, value: Value) {
        match value {
            Value::Noun(noun) => self.set_noun(register, noun),
            other => self.others.push((register, other)),
        }
    }

    /// An operand that the plan knows to be a noun.
    #[inline(always)]
    pub fn peek<'a>(&'a self, runtime: &'a Runtime, operand: &'a Operand) -> &'a Noun {
        match operand {
            Operand::Register(register) => &self.nouns[*register],
            Operand::Constant(noun) => noun,
            Operand::Slot(slot) if let Some(Value::Noun(noun)) = runtime.slot(*slot) => noun,
            _ => unreachable!("a plan checks its nouns before it reads them"),
        }
    }

    #[inline(always)]
    pub fn take(&mut self, runtime: &Runtime, operand: &Operand) -> Noun {
        match operand {
            Operand::Register(register) => std::mem::take(&mut self.nouns[*register]),
            _ => self.peek(runtime, operand).clone(),
        }
    }

    fn take_other(&mut self, register: usize) -> Option<Value> {
        let place = self.others.iter().position(|(other, _)| *other == register)?;
        Some(self.others.swap_remove(place).1)
    }

    #[inline(always)]
    pub fn verb<'a>(&mut self, operand: &'a Operand) -> Result<Cow<'a, Verb>> {
        match operand {
            Operand::Fixed(Term::Value(Value::Verb(verb))) => Ok(Cow::Borrowed(verb)),
            Operand::Register(register)
                if let Some(Value::Verb(verb)) = self.take_other(*register) =>
            {
                Ok(Cow::Owned(verb))
            }
            _ => Err(lost()),
        }
    }

    pub fn value(
        &mut self,
        runtime: &mut Runtime,
        (operand, span): &(Operand, Span),
    ) -> Result<Value> {
        match operand {
            Operand::Fixed(term) => term.value().cloned().ok_or_else(lost),
            Operand::Named(reference) => {
                let ranks = runtime
                    .lookup(*reference)?
                    .as_ref()
                    .and_then(Value::as_verb)
                    .map_or(Ranks::WHOLE, Verb::ranks);
                Verb::named(reference.name, ranks, Some(span)).map(Value::Verb)
            }
            Operand::Register(register) if let Some(other) = self.take_other(*register) => {
                Ok(other)
            }
            noun => Ok(self.take(runtime, noun).into()),
        }
    }

    pub fn fragment(
        &mut self,
        runtime: &mut Runtime,
        entry @ (operand, span): &(Operand, Span),
    ) -> Result<Fragment> {
        let term = if let Operand::Fixed(term) = operand {
            term.clone()
        } else {
            Term::Value(self.value(runtime, entry)?)
        };
        Ok((term, span.clone()))
    }

    /// Records a noun as what the sentence came to.
    #[inline(always)]
    pub fn set_result(&mut self, noun: Noun, is_assigned: bool) {
        (self.noun, self.is_assigned) = (Some(noun), is_assigned);
    }

    pub fn set_outcome(&mut self, outcome: Outcome) {
        self.is_assigned = matches!(outcome, Outcome::Assigned(_));
        (self.noun, self.other) = match outcome.into_value() {
            Some(Value::Noun(noun)) => (Some(noun), None),
            other => (None, other),
        };
    }

    pub fn take_outcome(&mut self) -> Outcome {
        let value = self.noun.take().map(Value::Noun).or(self.other.take());
        value.map_or(Outcome::Nothing, |value| Outcome::new(value, self.is_assigned))
    }
}

#[cold]
fn lost() -> Error {
    Cause::Bug { message: "a plan did not find a value where it had put it".into() }.into()
}
