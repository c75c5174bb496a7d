//! The conjunction `@.`, which chooses among the verbs of a gerund.

use std::rc::Rc;

use super::ambivalent::ambivalent;
use super::{gerund, trains};
use crate::array::{Assembly, agree, product, resolve_index, try_collect};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::runtime::{Derivation, Making, Runtime, Value, Verb};
use crate::noun::{Kind, Noun};

const CHOICES: &str = "a verb that gives whole numbers, to choose from the gerund";

/// `m@.v` and `m@.n`
pub fn agenda(runtime: &mut Runtime, m: &Value, v: &Value) -> Result<Derivation> {
    let gerund = m.noun(Argument::LeftOperand)?;
    if let Value::Noun(places) = v {
        return Ok(train_at(runtime, gerund::representations(gerund)?, places)?.into());
    }
    let choices: Rc<[Verb]> = gerund::verbs(runtime, gerund)?.into();
    let operands = (choices.clone(), v.verb(Argument::RightOperand)?);
    let action = ambivalent(operands, |(verbs, selector), runtime, x, y| {
        let choice = selector.apply(runtime, x.clone(), y.clone())?;
        match choice.as_integer() {
            Some(index) => verbs[resolve_index(index, verbs.len())?].apply(runtime, x, y),
            None => on_cells(verbs, &choice, runtime, x.as_ref(), &y),
        }
    });
    Ok(action.made_of(Making::Choices(choices)).into())
}

/// An array of choices is a frame, and each of them is for the cell that stands in its place.
fn on_cells(
    verbs: &[Verb],
    choices: &Noun,
    runtime: &mut Runtime,
    x: Option<&Noun>,
    y: &Noun,
) -> Result<Noun> {
    let frame = choices.shape();
    if frame.len() > y.rank().max(x.map_or(0, Noun::rank)) {
        const WANTED: &str = "a verb that gives one choice, or one for each cell of the argument";
        return Err(Error::rank(Argument::RightOperand, WANTED));
    }
    for argument in x.into_iter().chain([y]) {
        agree(frame, argument.shape())?;
    }
    let cell = |argument: &Noun, index: usize| {
        let axes = frame.len().min(argument.rank());
        let shape = &argument.shape()[axes..];
        match axes {
            0 => Ok(argument.clone()),
            _ => argument.cell(index / product(&frame[axes..]), shape),
        }
    };
    if choices.is_empty() {
        return Noun::of_fill(Kind::Boolean, frame);
    }
    let choices =
        choices.atoms::<i64>().map_err(|_| Error::domain(Argument::RightOperand, CHOICES))?;
    let mut results = Assembly::new(choices.len());
    for (index, &choice) in choices.iter().enumerate() {
        let verb = &verbs[resolve_index(choice, verbs.len())?];
        let left = x.map(|x| cell(x, index)).transpose()?;
        results.push(verb.apply(runtime, left, cell(y, index)?)?)?;
    }
    results.finish(frame)
}

/// The train of the values at some places, where a box stands for parentheses.
fn train_at(runtime: &mut Runtime, representations: &[Noun], places: &Noun) -> Result<Value> {
    const WANTED: &str = "a verb, or a list of places in the gerund";
    limits::descend()?;
    if places.rank() > 1 {
        return Err(Error::rank(Argument::RightOperand, WANTED));
    }
    if places.is_empty() {
        return Err(Error::domain(Argument::RightOperand, WANTED));
    }
    let values = match places.slice::<Noun>() {
        Some(groups) => {
            try_collect(groups.iter().map(|group| train_at(runtime, representations, group)))?
        }
        None => try_collect(places.atoms::<i64>()?.iter().map(|&place| {
            let place = resolve_index(place, representations.len())?;
            gerund::from_atomic(runtime, &representations[place])
        }))?,
    };
    trains::parse(runtime, values)
}
