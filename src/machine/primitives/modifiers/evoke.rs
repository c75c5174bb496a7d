//! The conjunction `` `: ``, which puts the verbs of a gerund to work.

use super::ambivalent::ambivalent;
use super::{gerund, insert, trains};
use crate::array::{Assembly, try_collect};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::runtime::{Action, Derivation, Runtime, Value, Verb, no_dyad};
use crate::noun::{Noun, Shape};

const WAYS: &str = "0 to apply every verb, 3 to insert them, or 6 to make a train of them";

/// ``m`:n``
pub fn evoke(runtime: &mut Runtime, m: &Value, n: &Value) -> Result<Derivation> {
    let gerund = m.noun(Argument::LeftOperand)?;
    Ok(match n.noun(Argument::RightOperand)?.integer()? {
        0 => {
            let verbs = gerund::verbs(runtime, &gerund.clone().reshaped(&[gerund.len()])?)?;
            ambivalent((verbs, Shape::from_slice(gerund.shape())), apply_all).into()
        }
        3 => Action::new(
            gerund::verbs(runtime, gerund)?,
            |verbs, runtime, y| insert::between_items(verbs, runtime, y),
            no_dyad,
        )
        .into(),
        6 => train_of(runtime, gerund)?.into(),
        _ => return Err(Error::domain(Argument::RightOperand, WAYS)),
    })
}

fn apply_all(
    (verbs, frame): &(Vec<Verb>, Shape),
    runtime: &mut Runtime,
    x: Option<Noun>,
    y: Noun,
) -> Result<Noun> {
    let mut results = Assembly::new(verbs.len());
    for verb in verbs {
        results.push(verb.apply(runtime, x.clone(), y.clone())?)?;
    }
    results.finish(frame)
}

/// The values of a gerund as a sentence, in which a boxed gerund stands for parentheses.
fn train_of(runtime: &mut Runtime, gerund: &Noun) -> Result<Value> {
    limits::descend()?;
    let values = try_collect(gerund::representations(gerund)?.iter().map(|representation| {
        match gerund::from_atomic(runtime, representation) {
            Err(error) if error.is_computational() && representation.has_boxes() => {
                train_of(runtime, representation)
            }
            value => value,
        }
    }))?;
    trains::parse(runtime, values)
}
