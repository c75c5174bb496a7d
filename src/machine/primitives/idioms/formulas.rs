//! Turning a tacit verb into a formula. On atoms, rank makes no difference, so a composition of
//! arithmetic is just a tree of it.

use crate::limits;
use crate::machine::primitives::modifiers::gerund;
use crate::machine::primitives::verbs::bits;
use crate::machine::primitives::verbs::context::constant_of;
use crate::machine::runtime::{Callee, Form, Formula, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::vocabulary::Primitive::*;

/// The formula of a verb's monad or dyad, unless the verb would always decline it.
pub fn formula(runtime: &mut Runtime, verb: &Verb, is_dyad: bool) -> Option<Formula> {
    limits::descend().ok()?;
    Translation { runtime, allowance: 64 }.form(verb, is_dyad.then_some(Formula::X), Formula::Y)
}

struct Translation<'a> {
    runtime: &'a mut Runtime,
    /// How many more verbs may be looked at.
    allowance: usize,
}

impl Translation<'_> {
    /// An operand that is applied to these. It gets a call of its own if they are not leaves.
    fn verb(&mut self, verb: &Value, x: Option<Formula>, y: Formula) -> Option<Formula> {
        let verb = verb.as_verb()?;
        match verb.form() {
            Form::Derived { .. } | Form::Train(_) if !x.iter().chain([&y]).all(is_leaf) => {
                self.call(verb, x, y)
            }
            _ => self.form(verb, x, y),
        }
    }

    fn call(&mut self, verb: &Verb, x: Option<Formula>, y: Formula) -> Option<Formula> {
        Some(Formula::call(self.callee(verb, x.is_some())?, x, y))
    }

    fn callee(&mut self, verb: &Verb, is_dyad: bool) -> Option<Callee> {
        match verb.form() {
            _ if !verb.follows_form() => self.part(verb, is_dyad),
            Form::Primitive(SelfReference) => Some(Callee::Itself),
            Form::Name(name) if name.locative().is_some() || name.is_argument() => None,
            Form::Name(name) => Some(Callee::Named((*name).into())),
            _ => self.part(verb, is_dyad),
        }
    }

    fn part(&mut self, verb: &Verb, is_dyad: bool) -> Option<Callee> {
        verb.formula(self.runtime, is_dyad).map(|_| Callee::Part(verb.clone()))
    }

    /// The arguments of a composition are leaves, so they may be copied or dropped.
    fn form(&mut self, verb: &Verb, x: Option<Formula>, y: Formula) -> Option<Formula> {
        self.allowance = self.allowance.checked_sub(1)?;
        let are_leaves = x.iter().chain([&y]).all(is_leaf);
        match (verb.form(), x) {
            (_, x) if !verb.follows_form() => self.call(verb, x, y),
            (Form::Primitive(SelfReference) | Form::Name(_), x) => self.call(verb, x, y),
            (Form::Primitive(Left | Right), None) => Some(y),
            (Form::Primitive(Left), Some(x)) if are_leaves => Some(x),
            (Form::Primitive(Right), _) if are_leaves => Some(y),
            (&Form::Primitive(Constant(value)), _) if are_leaves => number(&constant_of(value)),
            (&Form::Primitive(primitive), x) => Formula::primitive(primitive, x, y),
            (Form::Train(_), _) if verb.has_essential_shortcut() => None,
            (Form::Train(tines), x) => self.train(tines, x, y),
            (_, x) => self.derived(verb, x, y),
        }
    }

    fn train(&mut self, tines: &[Value], x: Option<Formula>, y: Formula) -> Option<Formula> {
        let (g, left, right) = match tines {
            [u, v] => (u, Some(x.unwrap_or(y.clone())), self.verb(v, None, y)?),
            [Value::Noun(m), g, h] => (g, Some(number(m)?), self.verb(h, x, y)?),
            [f, g, h] if f.primitive() == Some(Cap) => (g, None, self.verb(h, x, y)?),
            [f, g, h] => (g, Some(self.verb(f, x.clone(), y.clone())?), self.verb(h, x, y)?),
            _ => return None,
        };
        self.verb(g, left, right)
    }

    fn derived(&mut self, verb: &Verb, x: Option<Formula>, y: Formula) -> Option<Formula> {
        match (verb.form().derivation()?, x) {
            ((Atop | At, u, Some(v)), x) => {
                // `<.@%` keeps digits that `%` alone would lose.
                if verb.has_essential_shortcut() {
                    let is_quotient =
                        (u.primitive(), v.primitive()) == (Some(Lesser), Some(Divide));
                    let quotient = |x: i64, y| (y > 0).then(|| x.div_euclid(y));
                    return is_quotient.then_some(Formula::on_integers(x?, y, quotient));
                }
                let inner = self.verb(v, x, y)?;
                self.verb(u, None, inner)
            }
            ((Compose, u, Some(Value::Noun(list))), None)
                if let Some(u @ (From | Member)) = u.primitive() =>
            {
                Formula::primitive(u, Some(y), Formula::constant(list))
            }
            ((Compose, Value::Noun(list), Some(v)), None) if v.primitive() == Some(Integers) => {
                Formula::primitive(Integers, Some(Formula::constant(list)), y)
            }
            ((Bitwise, Value::Noun(m), _), Some(x)) => {
                let function = bits::function(m.as_integer()?)?;
                Some(Formula::on_integers(x, y, move |x, y| Some(function(x, y))))
            }
            ((Compose, Value::Noun(m), Some(v)), None) => self.verb(v, Some(number(m)?), y),
            ((Compose, u, Some(Value::Noun(n))), None) => self.verb(u, Some(y), number(n)?),
            ((Compose | Appose, u, Some(v)), x) => {
                let left = x.map_or(Some(None), |x| self.verb(v, None, x).map(Some))?;
                let right = self.verb(v, None, y)?;
                self.verb(u, left, right)
            }
            ((Reflex, u, _), x) => self.verb(u, Some(y.clone()), x.unwrap_or(y)),
            ((Rank, Value::Noun(m), _), _) => number(m),
            ((Rank, u, _), x) => self.verb(u, x, y),
            ((Agenda, Value::Noun(m), Some(v)), x) => {
                let choices = gerund::verbs(self.runtime, m).ok()?.into_iter();
                let choices = choices.map(|verb| self.form(&verb, x.clone(), y.clone()));
                let choices = choices.collect::<Option<_>>()?;
                Some(Formula::choice(self.verb(v, x, y)?, choices))
            }
            ((Power, Value::Verb(u), Some(v)), x) => {
                let count = match v {
                    Value::Noun(n) => number(n)?,
                    _ => self.verb(v, x.clone(), y.clone())?,
                };
                Some(Formula::power(self.callee(u, x.is_some())?, count, x, y))
            }
            _ => None,
        }
    }
}

/// Whether a formula takes no work, and cannot be declined.
fn is_leaf(formula: &Formula) -> bool {
    matches!(formula, Formula::Argument(_) | Formula::Constant(_))
}

fn number(noun: &Noun) -> Option<Formula> {
    noun.as_scalar().map(Formula::Constant)
}
