//! The adverb `b.` on a verb, which tells its ranks, its inverse and its identity element.

use super::{bitwise, neutral};
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::inverses::Inverse;
use crate::machine::representation;
use crate::machine::runtime::{Action, Runtime, Value, Verb, no_dyad};
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Ranks};

/// `u b.` and `m b.`
pub fn facts_or_bitwise(_: &mut Runtime, u: &Value) -> Result<Action> {
    if let Value::Noun(m) = u {
        return bitwise::bitwise(m);
    }
    Ok(Action::new(u.verb(Argument::LeftOperand)?, fact, no_dyad).ranked(Ranks::all(0)).whole())
}

fn fact(u: &Verb, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    const WANTED: &str = "0 for the ranks, _1 for the inverse, or 1 for the identity element";
    let verb = match y.integer() {
        Ok(0) => return Ok(as_list(u.ranks())),
        Ok(-1) => Inverse::of(u.clone()).monad(runtime)?,
        Ok(1) => neutral::maker(runtime, u)?,
        _ => return Err(Error::domain(Argument::Right, WANTED).given(None, &y)),
    };
    representation::linear(&verb.into()).map(Noun::text)
}

fn as_list(Ranks { monad, left, right }: Ranks) -> Noun {
    let ranks = [monad, left, right];
    if !ranks.contains(&INFINITE) {
        return Noun::list(ranks.map(|rank| rank as i64).into());
    }
    Noun::list(ranks.map(|rank| if rank == INFINITE { f64::INFINITY } else { rank as f64 }).into())
}
