//! The words of a sentence, as the evaluator holds them.

use super::Category;
use crate::machine::runtime::{Reference, Value};
use crate::name::Name;
use crate::source::Span;
use crate::syntax::Scope;

/// A word of a sentence, or the value that some of its words have come to.
#[derive(Clone)]
pub enum Term {
    Value(Value),
    Name(Reference),
    /// `name_:`
    Erasing(Reference),
    /// `u.` or `v.` in a modifier that runs at once: this verb, unless the operand is a noun.
    Operand(Reference, Value),
    /// A name before a copula.
    Target(Reference),
    /// The index of a `for_name.` loop, before a copula.
    ReadOnly(Name),
    Copula(Scope),
    Open,
    Close,
    Mark,
}

/// A term, and the text that it stands for.
pub type Fragment = (Term, Span);

impl Term {
    /// A name has no category until it is looked up; this calls it a verb, as J does if that fails.
    pub fn category(&self) -> Category {
        match self {
            Term::Value(value) => value.part().into(),
            Term::Name(_) | Term::Erasing(_) | Term::Operand(..) => Category::Verb,
            Term::Target(_) | Term::ReadOnly(_) => Category::Target,
            Term::Copula(_) => Category::Copula,
            Term::Open => Category::Open,
            Term::Close => Category::Close,
            Term::Mark => Category::Mark,
        }
    }

    pub fn value(&self) -> Option<&Value> {
        if let Term::Value(value) = self { Some(value) } else { None }
    }
}

/// What a sentence came to.
pub enum Outcome {
    /// It had no words.
    Nothing,
    Value(Value),
    /// Its last act was to assign this, so it prints nothing.
    Assigned(Value),
}

impl Outcome {
    #[inline]
    pub fn new(value: Value, is_assigned: bool) -> Outcome {
        if is_assigned { Outcome::Assigned(value) } else { Outcome::Value(value) }
    }

    #[inline]
    pub fn into_value(self) -> Option<Value> {
        match self {
            Outcome::Nothing => None,
            Outcome::Value(value) | Outcome::Assigned(value) => Some(value),
        }
    }
}
