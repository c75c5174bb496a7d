//! The conjunctions `&.` and `&.:`: prepare with `v`, apply `u`, and undo the preparation.

use super::{each, gerund};
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::inverses::Inverse;
use crate::machine::primitives::phrases;
use crate::machine::runtime::{Action, Runtime, Side, Value, Verb, no_dyad, no_monad};
use crate::noun::Noun;
use crate::vocabulary::{Primitive, Ranks};

/// `u&.v`, which works on the cells of `v`.
pub fn under(runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let u = u.verb(Argument::LeftOperand)?;
    if v.primitive() == Some(Primitive::Greater) {
        return Ok(Action::new(u, each::each, each::each_pair).ranked(Ranks::all(0)).whole());
    }
    if let Value::Verb(v) = v
        && let Some(restore) = restorer(runtime, v)?
    {
        return Ok(structural(u, v.clone(), restore));
    }
    let dual = Dual::new(runtime, u, v)?;
    let (rank, own) = (dual.v.ranks().monad, dual.u.ranks());
    let ranks = match dual.only {
        None => Ranks::all(rank),
        Some(Side::Left) => Ranks::new(rank, rank, own.right),
        Some(Side::Right) => Ranks::new(rank, own.left, rank),
    };
    Ok(dual.into_action().ranked(ranks))
}

/// `u&.:v`, which works on whole arguments.
pub fn under_whole(runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Ok(Dual::new(runtime, u.verb(Argument::LeftOperand)?, v)?.into_action())
}

struct Dual {
    u: Verb,
    v: Verb,
    inverse: Inverse,
    /// The one argument that `v` prepares, if it is written ``v`a:`` or ``a:`v``.
    only: Option<Side>,
}

impl Dual {
    fn new(runtime: &mut Runtime, u: Verb, v: &Value) -> Result<Dual> {
        let (v, only) = match v {
            Value::Noun(gerund) => one_sided(runtime, gerund)?,
            _ => (v.verb(Argument::RightOperand)?, None),
        };
        Ok(Dual { u, inverse: Inverse::required(runtime, v.clone())?, v, only })
    }

    fn into_action(self) -> Action {
        match self.only {
            Some(_) => Action::new(self, no_monad, Dual::dyad),
            None => Action::new(self, Dual::monad, Dual::dyad),
        }
    }

    fn monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        let inverse = self.inverse.monad(runtime)?;
        let y = self.v.monad(runtime, y)?;
        let result = self.u.monad(runtime, y)?;
        inverse.run(runtime, None, result)
    }

    fn dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        let inverse = self.inverse.monad(runtime)?;
        let y = if self.only == Some(Side::Left) { y } else { self.v.monad(runtime, y)? };
        let x = if self.only == Some(Side::Right) { x } else { self.v.monad(runtime, x)? };
        let result = self.u.dyad(runtime, x, y)?;
        inverse.run(runtime, None, result)
    }
}

fn one_sided(runtime: &mut Runtime, gerund: &Noun) -> Result<(Verb, Option<Side>)> {
    const WANTED: &str = "a verb, or a verb tied to a: for an argument that it should leave alone";
    let (representation, side) = match gerund.slice::<Noun>() {
        Some([verb, ace]) if ace.is_empty() && !verb.is_empty() => (verb, Side::Left),
        Some([ace, verb]) if ace.is_empty() && !verb.is_empty() => (verb, Side::Right),
        _ => return Err(Error::domain(Argument::RightOperand, WANTED)),
    };
    Ok((gerund::from_atomic(runtime, representation)?.verb(Argument::RightOperand)?, Some(side)))
}

/// For `,`, `m&{` and `m&(];.0)`, which have no inverse: the dyad that puts their result back into an array.
fn restorer(runtime: &mut Runtime, v: &Verb) -> Result<Option<Verb>> {
    match v.form().derivation() {
        Some((Primitive::Compose, m @ Value::Noun(_), Some(from)))
            if from.primitive() == Some(Primitive::From) =>
        {
            phrases::derive(runtime, m.clone(), Primitive::Amend, None).map(Some)
        }
        Some((Primitive::Compose, m @ Value::Noun(_), Some(Value::Verb(cut)))) if is_block(cut) => {
            phrases::verb_with(runtime, "(m ];.0 i.@$@])}", m.clone()).map(Some)
        }
        _ if v.primitive() == Some(Primitive::Append) => {
            phrases::verb(runtime, "$@] $ ,@[").map(Some)
        }
        _ => Ok(None),
    }
}

/// Whether a verb is written `];.0` or `[;.0`.
fn is_block(verb: &Verb) -> bool {
    let Some((Primitive::Cut, u, Some(Value::Noun(n)))) = verb.form().derivation() else {
        return false;
    };
    matches!(u.primitive(), Some(Primitive::Left | Primitive::Right)) && n.as_integer() == Some(0)
}

fn structural(u: Verb, v: Verb, restore: Verb) -> Action {
    let monad = |(u, v, restore): &(Verb, Verb, Verb), runtime: &mut Runtime, y: Noun| {
        let part = v.monad(runtime, y.clone())?;
        let part = u.monad(runtime, part)?;
        restore.dyad(runtime, part, y)
    };
    Action::new((u, v, restore), monad, no_dyad)
}
