use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn tie(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("tie"))
}

pub fn evoke(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("evoke"))
}

pub fn agenda(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("agenda"))
}

/// The verbs of a gerund.
pub fn verbs(
    _runtime: &mut Runtime,
    _gerund: &crate::noun::Noun,
) -> Result<Vec<crate::runtime::Verb>> {
    Err(Error::nonce("gerunds"))
}

/// The verbs that an operand offers in turn: itself if it is a verb, or those of a gerund. There is
/// at least one.
pub fn cycle(runtime: &mut Runtime, u: &Value) -> Result<Vec<crate::runtime::Verb>> {
    match u {
        Value::Noun(gerund) => verbs(runtime, gerund),
        verb => Ok(vec![verb.verb(crate::error::Argument::LeftOperand)?]),
    }
}

/// The value that an atomic representation, taken out of its box, stands for.
pub fn from_atomic(_runtime: &mut Runtime, _representation: &crate::noun::Noun) -> Result<Value> {
    Err(Error::nonce("5!:0"))
}

/// Gives each of some verbs in turn, for ever. There must be at least one.
pub fn rotation<'a>(verbs: &'a [crate::runtime::Verb]) -> impl FnMut() -> &'a crate::runtime::Verb {
    let mut turn = verbs.len() - 1;
    move || {
        turn = if turn + 1 == verbs.len() { 0 } else { turn + 1 };
        &verbs[turn]
    }
}
