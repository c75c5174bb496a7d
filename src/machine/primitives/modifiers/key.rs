//! The adverbs `/.` and `/..`: a verb on each diagonal, or on each group of items with one key.

use super::gerund;
use super::pieces::on_runs;
use crate::array::{Assembly, Tolerance, empty_frame};
use crate::error::{Cause, Error, Result};
use crate::kernels::groups::{Groups, pick_items};
use crate::kernels::search::{Classes, classify};
use crate::machine::runtime::{Action, Runtime, Value, Verb, no_monad};
use crate::noun::{Noun, Shape};
use crate::vocabulary::Primitive;

/// `u/.`
pub fn key(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    Ok(Action::new(
        gerund::cycle(runtime, u)?,
        |verbs, runtime, y| oblique(verbs, runtime, &y),
        |verbs, runtime, x, y| on_groups(verbs, runtime, &classes(&x, &y)?, y),
    ))
}

/// `u/..`, which also gives `u` each group's key, on the left.
pub fn key_dyad(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    Ok(Action::new(gerund::cycle(runtime, u)?, no_monad, |verbs, runtime, x, y| {
        on_keys_and_groups(verbs, runtime, &classes(&x, &y)?, x, y)
    }))
}

/// `u/.!.tolerance` or `u/..!.tolerance`. The keys are compared with it, but `u` keeps its own.
pub fn tolerant(
    runtime: &mut Runtime,
    adverb: Primitive,
    u: &Value,
    tolerance: Tolerance,
) -> Result<Action> {
    let gives_keys = adverb == Primitive::KeyDyad;
    Ok(Action::new(
        gerund::cycle(runtime, u)?,
        move |verbs, runtime, y| match gives_keys {
            true => no_monad(verbs, runtime, y),
            false => tolerance.during(|| oblique(verbs, runtime, &y)),
        },
        move |verbs, runtime, x, y| {
            let classes = tolerance.during(|| classes(&x, &y))?;
            match gives_keys {
                true => on_keys_and_groups(verbs, runtime, &classes, x, y),
                false => on_groups(verbs, runtime, &classes, y),
            }
        },
    ))
}

fn on_groups(verbs: &[Verb], runtime: &mut Runtime, classes: &Classes, y: Noun) -> Result<Noun> {
    let groups = Groups::new(&y, classes)?;
    on_runs(verbs, runtime, &y, groups.count(), |at| groups.group(at))
}

fn on_keys_and_groups(
    verbs: &[Verb],
    runtime: &mut Runtime,
    classes: &Classes,
    x: Noun,
    y: Noun,
) -> Result<Noun> {
    if classes.firsts.is_empty() {
        return empty_frame(&[0], verbs[0].dyad(runtime, x, y));
    }
    let groups = Groups::new(&y, classes)?;
    let mut results = Assembly::new(groups.count());
    for ((index, &first), verb) in classes.firsts.iter().enumerate().zip(verbs.iter().cycle()) {
        results.push(verb.dyad(runtime, x.item(first as usize)?, groups.group(index)?)?)?;
    }
    results.finish_list()
}

/// The classes of the keys `x`, of which there must be one for each item of `y`.
pub fn classes(x: &Noun, y: &Noun) -> Result<Classes> {
    if x.tally() != y.tally() {
        let cause = Cause::UnequalTallies { left: x.tally(), right: y.tally() };
        return Err(Error::from(cause).given(Some(x), y));
    }
    classify(x)
}

/// `u/. y`. Each diagonal runs down and to the left. A list counts as a column.
fn oblique(verbs: &[Verb], runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (rows, columns) = (y.tally(), y.shape().get(1).copied().unwrap_or(1));
    let count = if rows == 0 || columns == 0 { 0 } else { rows + columns - 1 };
    let mut shape = Shape::from_slice(y.shape().get(2..).unwrap_or(&[]));
    shape.insert(0, rows.saturating_mul(columns));
    let cells = y.clone().reshaped(&shape)?;
    let diagonal = |sum: usize| {
        let crossed = sum.saturating_sub(columns - 1)..rows.min(sum + 1);
        pick_items(&cells, crossed.map(|row| row * columns + sum - row))
    };
    on_runs(verbs, runtime, &cells, count, diagonal)
}
