//! A value of any part of speech, and the record of how a verb or a modifier was made.

use std::rc::Rc;

use super::{Modifier, Verb};
use crate::error::{Argument, Cause, Error, Result};
use crate::limits;
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::{Part, Primitive};

/// What a name can stand for, and what a sentence can come to.
#[derive(Clone)]
pub enum Value {
    Noun(Noun),
    Verb(Verb),
    Modifier(Modifier),
}

/// How a verb or a modifier was written. Display, inverses and the optimiser all work from this.
#[derive(Clone)]
pub enum Form {
    Primitive(Primitive),
    /// A name, which is looked up each time that it is used.
    Name(Name),
    /// A modifier with its operands.
    Derived {
        modifier: Modifier,
        left: Value,
        right: Option<Value>,
    },
    /// A hook, a fork or a train of modifiers: two parts or three.
    Train(Box<[Value]>),
    Explicit(Rc<Definition>),
}

/// The text of an explicit definition.
pub struct Definition {
    /// As in `3 : 0`: 1 for an adverb, 2 for a conjunction, 3 for a verb and 4 for a dyad.
    pub kind: u8,
    pub lines: Vec<Span>,
    /// Whether it was written in `{{ }}`.
    pub is_direct: bool,
    /// The letter after `{{)`, if there was one.
    pub letter: Option<u8>,
    /// Whether it is a modifier that mentions `x` and has no line with a colon. J shows it with one.
    pub implies_colon: bool,
}

impl Definition {
    /// The lines as a person counts them. The one that `{{` stands on counts if it holds more.
    pub fn body(&self) -> &[Span] {
        let is_bare = |first: &Span| self.is_direct && first.text().trim_ascii().is_empty();
        &self.lines[usize::from(self.lines.first().is_some_and(is_bare))..]
    }
}

/// Verbs and modifiers may nest this deep. The bound lets what walks them recurse without checks.
const TALLEST: usize = 5000;

impl Value {
    #[inline]
    pub fn part(&self) -> Part {
        match self {
            Value::Noun(_) => Part::Noun,
            Value::Verb(_) => Part::Verb,
            Value::Modifier(modifier) => modifier.part(),
        }
    }

    #[inline]
    pub fn as_noun(&self) -> Option<&Noun> {
        if let Value::Noun(noun) = self { Some(noun) } else { None }
    }

    #[inline]
    pub fn as_verb(&self) -> Option<&Verb> {
        if let Value::Verb(verb) = self { Some(verb) } else { None }
    }

    /// This operand, which must be a noun.
    pub fn noun(&self, argument: Argument) -> Result<&Noun> {
        self.as_noun().ok_or_else(|| self.is_not(Part::Noun, argument))
    }

    /// This operand, which must be a verb.
    pub fn verb(&self, argument: Argument) -> Result<Verb> {
        self.as_verb().cloned().ok_or_else(|| self.is_not(Part::Verb, argument))
    }

    fn is_not(&self, wanted: Part, argument: Argument) -> Error {
        Cause::Operand { argument, found: self.part(), wanted }.into()
    }

    /// How this was written, unless it is a noun.
    pub fn form(&self) -> Option<&Form> {
        match self {
            Value::Noun(_) => None,
            Value::Verb(verb) => Some(verb.form()),
            Value::Modifier(modifier) => Some(modifier.form()),
        }
    }

    /// The primitive that this is, if it is one.
    pub fn primitive(&self) -> Option<Primitive> {
        self.form()?.primitive()
    }

    /// Whether both are one and the same verb, modifier or array in memory, or equal unboxed atoms.
    pub fn is(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Noun(one), Value::Noun(other)) => {
                one.is(other) || one.as_scalar().is_some_and(|one| Some(one) == other.as_scalar())
            }
            (Value::Verb(one), Value::Verb(other)) => one.is(other),
            (Value::Modifier(one), Value::Modifier(other)) => one.is(other),
            _ => false,
        }
    }

    /// This value, fit to be kept: see [`Noun::compacted`].
    #[inline]
    pub fn compacted(self) -> Result<Value> {
        match self {
            Value::Noun(noun) => noun.compacted().map(Value::Noun),
            other => Ok(other),
        }
    }

    /// The explicit definitions that it is made of, from the left.
    pub fn definitions(&self) -> Vec<&Definition> {
        let (mut found, mut pending) = (Vec::new(), vec![self]);
        // Parts may be shared, so that a short verb can have very many.
        for _ in 0..256 {
            match pending.pop().map(Value::form) {
                None => break,
                Some(Some(Form::Explicit(definition))) => found.push(&**definition),
                Some(form) => {
                    let parts: Vec<&Value> = form.into_iter().flat_map(Form::parts).collect();
                    pending.extend(parts.into_iter().rev());
                }
            }
        }
        found
    }

    fn height(&self) -> usize {
        match self {
            Value::Noun(_) => 0,
            Value::Verb(verb) => verb.height(),
            Value::Modifier(modifier) => modifier.height(),
        }
    }
}

impl Form {
    #[inline]
    pub fn primitive(&self) -> Option<Primitive> {
        if let Form::Primitive(primitive) = self { Some(*primitive) } else { None }
    }

    /// The primitive modifier that made this, with its operands.
    pub fn derivation(&self) -> Option<(Primitive, &Value, Option<&Value>)> {
        let Form::Derived { modifier, left, right } = self else { return None };
        Some((modifier.form().primitive()?, left, right.as_ref()))
    }

    /// The operands, or the parts of a train.
    pub fn parts(&self) -> impl Iterator<Item = &Value> {
        let (first, second, rest) = match self {
            Form::Derived { left, right, .. } => (Some(left), right.as_ref(), &[][..]),
            Form::Train(parts) => (None, None, &parts[..]),
            _ => (None, None, &[][..]),
        };
        first.into_iter().chain(second).chain(rest)
    }

    /// Whether this is made of primitives and nouns, with no name and no explicit definition.
    pub(super) fn is_all_primitives(&self) -> Result<bool> {
        // Parts may be shared, so there can be far more of them than memory would hold.
        limits::poll()?;
        let modifier = match self {
            Form::Name(_) | Form::Explicit(_) => return Ok(false),
            Form::Derived { modifier, .. } => Some(modifier.form()),
            _ => None,
        };
        for form in self.parts().filter_map(Value::form).chain(modifier) {
            if !form.is_all_primitives()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn height(&self) -> Result<usize> {
        let height = 1 + self.parts().map(Value::height).max().unwrap_or(0);
        if height > TALLEST { Err(Cause::TooDeep.into()) } else { Ok(height) }
    }
}

impl From<Noun> for Value {
    fn from(noun: Noun) -> Value {
        Value::Noun(noun)
    }
}

impl From<Verb> for Value {
    fn from(verb: Verb) -> Value {
        Value::Verb(verb)
    }
}

impl From<Modifier> for Value {
    fn from(modifier: Modifier) -> Value {
        Value::Modifier(modifier)
    }
}
