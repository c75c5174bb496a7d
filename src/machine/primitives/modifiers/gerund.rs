//! Gerunds: verbs kept in boxes as nouns, and the way back from such a noun to a value.

use super::trains;
use crate::array::try_collect;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::representation;
use crate::machine::runtime::{Runtime, Value, Verb};
use crate::name::Name;
use crate::noun::Noun;
use crate::vocabulary::{Part, Primitive};

const GERUND: &str = "a gerund, which is a list of verbs tied with `";

/// ``u`v``
pub fn tie(runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Value> {
    let boxed = |operand: &Value| match operand {
        Value::Noun(noun) => Ok(noun.clone()),
        verb => representation::atomic(verb).map(Noun::atom),
    };
    let (left, right) = (boxed(u)?, boxed(v)?);
    let append = runtime.primitive(Primitive::Append)?.verb(Argument::LeftOperand)?;
    let tied = runtime.unwatched(|runtime| append.dyad(runtime, left, right));
    tied.map(Value::Noun).map_err(|error| match error.is_computational() {
        true => Error::domain(Argument::Both, "verbs or gerunds"),
        false => error,
    })
}

/// The representations in a gerund, of which there is at least one.
pub fn representations(gerund: &Noun) -> Result<&[Noun]> {
    if gerund.rank() > 1 {
        return Err(Error::rank(Argument::LeftOperand, GERUND));
    }
    if gerund.is_empty() {
        return Err(Error::length(Argument::LeftOperand, GERUND));
    }
    gerund.slice().ok_or_else(malformed)
}

/// The verbs of a gerund.
pub fn verbs(runtime: &mut Runtime, gerund: &Noun) -> Result<Vec<Verb>> {
    try_collect(representations(gerund)?.iter().map(|representation| {
        from_atomic(runtime, representation)?.as_verb().cloned().ok_or_else(malformed)
    }))
}

/// The verbs that an operand offers in turn: itself if it is a verb, or those of a gerund. There is
/// at least one.
pub fn cycle(runtime: &mut Runtime, u: &Value) -> Result<Vec<Verb>> {
    match as_gerund(u) {
        Some(gerund) => verbs(runtime, gerund),
        None => Ok(vec![u.verb(Argument::LeftOperand)?]),
    }
}

/// An operand that may be meant as a gerund. A list of numbers or text is more likely a mistake
/// for a verb, and the error should say so.
pub fn as_gerund(u: &Value) -> Option<&Noun> {
    u.as_noun().filter(|noun| noun.has_boxes() || noun.is_empty() || noun.rank() > 1)
}

/// Gives each of some verbs in turn, for ever. There must be at least one.
pub fn rotation<'a>(verbs: &'a [Verb]) -> impl FnMut() -> &'a Verb {
    let mut turn = verbs.len() - 1;
    move || {
        turn = if turn + 1 == verbs.len() { 0 } else { turn + 1 };
        &verbs[turn]
    }
}

/// The value that an atomic representation, taken out of its box, stands for.
pub fn from_atomic(runtime: &mut Runtime, representation: &Noun) -> Result<Value> {
    limits::descend()?;
    if representation.rank() > 1 {
        return Err(Error::rank(Argument::LeftOperand, GERUND));
    }
    if representation.is_empty() {
        return Err(Error::length(Argument::LeftOperand, GERUND));
    }
    if let Some(word) = representation.slice::<u8>() {
        return match Primitive::from_spelling(word) {
            Some(primitive) => runtime.primitive(primitive),
            None => runtime.fetch(Name::new(word).ok_or_else(malformed)?.into(), None),
        };
    }
    let Some([head, body]) = representation.slice::<Noun>() else { return Err(malformed()) };
    let tag = head.slice::<u8>();
    if tag == Some(b"0") {
        return Ok(body.clone().into());
    }
    let parts = body.slice::<Noun>().filter(|parts| parts.len() <= 3).ok_or_else(malformed)?;
    let mut parts = try_collect(parts.iter().map(|part| from_atomic(runtime, part)))?;
    match (tag, parts.len()) {
        (Some(b"2"), 2) | (Some(b"3"), 3) | (Some(b"4"), 2 | 3) => {}
        (_, operands) => {
            let modifier = from_atomic(runtime, head)?;
            if !matches!((modifier.part(), operands), (Part::Adverb, 1) | (Part::Conjunction, 2)) {
                return Err(malformed());
            }
            parts.insert(1, modifier);
        }
    }
    trains::train(runtime, &parts, None)?.ok_or_else(malformed)
}

fn malformed() -> Error {
    Error::domain(Argument::LeftOperand, GERUND)
}
