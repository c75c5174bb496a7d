//! Where a plan keeps values between its steps.
//!
//! Nouns are kept apart from verbs and modifiers. A noun moves as two machine words, where a
//! `Value` is copied through memory, which makes a loop on numbers several times slower.

use std::borrow::Cow;

use super::words::{Fragment, Outcome, Term};
use crate::error::{Cause, Error, Result};
use crate::machine::runtime::{Modifier, Reference, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::Ranks;

pub const REGISTERS: usize = 6;

/// Each register is read once, so its value is moved out, and a noun's buffer can be reused.
#[derive(Default)]
pub struct Registers {
    nouns: [Noun; REGISTERS],
    /// The registers that hold something else, with their values.
    others: Vec<(usize, Value)>,
    /// What the last sentence came to, if that is not a noun.
    other: Option<Value>,
    /// Whether its last act was an assignment.
    pub is_assigned: bool,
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
    /// `m}`, for the `m` in a register. Most are applied once, in place, and need not be derived.
    Amend(usize, Modifier),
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

    #[inline(always)]
    pub fn noun_in(&mut self, register: usize) -> &mut Noun {
        &mut self.nouns[register]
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

    /// The value of an operand, unless it is fixed or a name. It stays where it is.
    pub fn varying(&self, runtime: &Runtime, operand: &Operand) -> Option<Value> {
        let other = |register| self.others.iter().find(|(other, _)| *other == register);
        match operand {
            Operand::Fixed(_) | Operand::Named(_) => None,
            Operand::Amend(register, _) => Some(self.nouns[*register].clone().into()),
            Operand::Register(register) if let Some((_, value)) = other(*register) => {
                Some(value.clone())
            }
            noun => Some(self.peek(runtime, noun).clone().into()),
        }
    }

    /// Lets go of an operand that turns out not to be needed.
    pub fn release(&mut self, operand: &Operand) {
        if let &(Operand::Register(register) | Operand::Amend(register, _)) = operand
            && self.take_other(register).is_none()
        {
            self.set_noun(register, Noun::default());
        }
    }

    fn take_other(&mut self, register: usize) -> Option<Value> {
        let place = self.others.iter().position(|(other, _)| *other == register)?;
        Some(self.others.swap_remove(place).1)
    }

    /// An operand that the plan knows to be a verb, and not a name.
    #[inline(always)]
    pub fn verb<'a>(
        &mut self,
        runtime: &mut Runtime,
        operand: &'a Operand,
        span: &Span,
    ) -> Result<Cow<'a, Verb>> {
        match operand {
            Operand::Fixed(Term::Value(Value::Verb(verb))) => Ok(Cow::Borrowed(verb)),
            _ if let Value::Verb(verb) = self.value(runtime, operand, span)? => {
                Ok(Cow::Owned(verb))
            }
            _ => Err(lost()),
        }
    }

    pub fn value(
        &mut self,
        runtime: &mut Runtime,
        operand: &Operand,
        span: &Span,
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
            Operand::Amend(register, amend) => {
                amend.apply(runtime, std::mem::take(&mut self.nouns[*register]).into(), None)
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
        (operand, span): &(Operand, Span),
    ) -> Result<Fragment> {
        let term = if let Operand::Fixed(term) = operand {
            term.clone()
        } else {
            Term::Value(self.value(runtime, operand, span)?)
        };
        Ok((term, span.clone()))
    }

    /// Records what a sentence came to, but hands a noun on.
    pub fn set_outcome(&mut self, outcome: Outcome) -> Option<Noun> {
        self.is_assigned = matches!(outcome, Outcome::Assigned(_));
        match outcome.into_value() {
            Some(Value::Noun(noun)) => return Some(noun),
            other => self.other = other,
        }
        None
    }

    /// What a sentence came to, given the noun that it handed on.
    pub fn take_outcome(&mut self, noun: Option<Noun>) -> Outcome {
        let value = noun.map(Value::Noun).or(self.other.take());
        value.map_or(Outcome::Nothing, |value| Outcome::new(value, self.is_assigned))
    }
}

#[cold]
fn lost() -> Error {
    Cause::Bug { message: "a plan did not find a value where it had put it".into() }.into()
}
