//! Giving a verb a stand-in: for its inverse with `:.`, and for when it fails with `::`.

use super::ambivalent::ambivalent;
use crate::error::{Argument, Result};
use crate::machine::runtime::{Action, Runtime, Value, Verb};

/// `u :. v` is `u`. Only the search for an inverse looks at `v`.
pub fn obverse(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let u = u.verb(Argument::LeftOperand)?;
    v.verb(Argument::RightOperand)?;
    let ranks = u.ranks();
    Ok(ambivalent(u, Verb::apply).ranked(ranks).whole())
}

/// `u :: v` and `u :: n`
pub fn adverse(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Ok(ambivalent((u.verb(Argument::LeftOperand)?, v.clone()), |(u, v), runtime, x, y| {
        match u.apply(runtime, x.clone(), y.clone()) {
            Err(error) if error.is_catchable() => runtime.catch(error),
            outcome => return outcome,
        }
        match v {
            Value::Verb(v) => v.apply(runtime, x, y),
            n => n.noun(Argument::RightOperand).cloned(),
        }
    }))
}
