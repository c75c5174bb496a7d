//! Passing one verb's result to another, and binding or swapping arguments.

use super::each;
use crate::error::{Argument, Cause, Error, Result};
use crate::machine::runtime::{Action, Derivation, Runtime, Value, Verb, no_dyad};
use crate::name::Name;
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Primitive, Ranks};

/// `u~`, and `m~`, which is whatever the text `m` names.
pub fn reflex(runtime: &mut Runtime, u: &Value) -> Result<Derivation> {
    if let Value::Noun(text) = u {
        return runtime.fetch(name_in(text)?.into(), None).map(Derivation::Value);
    }
    let u = u.verb(Argument::LeftOperand)?;
    let ranks = Ranks::new(INFINITE, u.ranks().right, u.ranks().left);
    let action = Action::new(
        u,
        |u, runtime, y| u.dyad(runtime, y.clone(), y),
        |u, runtime, x, y| u.dyad(runtime, y, x),
    );
    Ok(action.ranked(ranks).whole().into())
}

/// The name that an operand spells.
pub fn name_in(noun: &Noun) -> Result<Name> {
    const WANTED: &str = "a verb, or a name in quotes";
    let text = noun.atoms::<u8>().ok().filter(|_| noun.kind().is_text());
    let text = text.ok_or_else(|| Error::domain(Argument::LeftOperand, WANTED))?;
    if noun.rank() > 1 {
        return Err(Error::rank(Argument::LeftOperand, WANTED));
    }
    Name::new(&text).ok_or_else(|| Cause::IllFormedName { text: text.to_vec() }.into())
}

/// `u@v`, and `u@n`, which applies `u` to `n` whatever the arguments.
pub fn atop(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let u = u.verb(Argument::LeftOperand)?;
    if let Value::Noun(n) = v {
        return Ok(Action::new(
            (u, n.clone()),
            |(u, n), runtime, _| u.monad(runtime, n.clone()),
            |(u, n), runtime, _, _| u.monad(runtime, n.clone()),
        ));
    }
    let v = v.verb(Argument::RightOperand)?;
    let ranks = v.ranks();
    if v.primitive() == Some(Primitive::Greater) {
        let monad = |(u, _): &(Verb, Verb), runtime: &mut Runtime, y| each::every(u, runtime, y);
        return Ok(Action::new((u, v), monad, after_dyad).ranked(ranks).whole_monad());
    }
    Ok(after(u, v).ranked(ranks))
}

/// `u@:v`
pub fn at(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Ok(after(u.verb(Argument::LeftOperand)?, v.verb(Argument::RightOperand)?))
}

/// The monad of `u` on the whole result of `v`.
pub fn after(u: Verb, v: Verb) -> Action {
    Action::new((u, v), after_monad, after_dyad)
}

#[inline]
fn after_dyad((u, v): &(Verb, Verb), runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    let inner = v.dyad(runtime, x, y)?;
    u.monad(runtime, inner)
}

#[inline]
fn after_monad((u, v): &(Verb, Verb), runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    let inner = v.monad(runtime, y)?;
    u.monad(runtime, inner)
}

/// `u&v`, `m&v` and `u&n`
pub fn compose(runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Ok(match (u, v) {
        (Value::Noun(m), v) => Action::new(
            (m.clone(), v.verb(Argument::RightOperand)?),
            |(m, v), runtime, y| v.dyad(runtime, m.clone(), y),
            no_dyad,
        ),
        (u, Value::Noun(n)) => Action::new(
            (u.verb(Argument::LeftOperand)?, n.clone()),
            |(u, n), runtime, y| u.dyad(runtime, y, n.clone()),
            no_dyad,
        ),
        (Value::Verb(u), v) if v.primitive() == Some(Primitive::Greater) => {
            Action::new(u.clone(), each::every, each::every_pair).ranked(Ranks::all(0)).whole()
        }
        _ => {
            let rank = v.verb(Argument::RightOperand)?.ranks().monad;
            appose(runtime, u, v)?.ranked(Ranks::all(rank))
        }
    })
}

/// `u&:v`
pub fn appose(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let operands = (u.verb(Argument::LeftOperand)?, v.verb(Argument::RightOperand)?);
    Ok(Action::new(operands, after_monad, |(u, v), runtime, x, y| {
        let right = v.monad(runtime, y)?;
        let left = v.monad(runtime, x)?;
        u.dyad(runtime, left, right)
    }))
}
