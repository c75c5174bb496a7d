//! The adverb `/`: a verb between the items of an array, or between all pairs of cells.

use super::{empty_items, gerund, neutral};
use crate::array::map_cells;
use crate::error::{Argument, Result};
use crate::limits;
use crate::machine::primitives::phrases;
use crate::machine::runtime::{Action, Derivation, Runtime, Value, Verb};
use crate::noun::{Kind, Noun};
use crate::vocabulary::{Primitive, Ranks};

/// `u/`, and `m/`, which is ``m`:3``.
pub fn insert(runtime: &mut Runtime, u: &Value) -> Result<Derivation> {
    if let Some(gerund) = gerund::as_gerund(u) {
        let three = Some(Noun::count(3).into());
        let verb = phrases::derive(runtime, gerund.clone(), Primitive::Evoke, three)?;
        return Ok(Derivation::Value(verb.into()));
    }
    let action = Action::new(
        [u.verb(Argument::LeftOperand)?],
        |u, runtime, y| between_items(u, runtime, y),
        |[u], runtime, x, y| table(u, runtime, x, y),
    );
    Ok(action.into())
}

/// Puts the verbs in turn between the items, and works from the right.
pub fn between_items(verbs: &[Verb], runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    let Some(last) = y.tally().checked_sub(1) else {
        return runtime.unwatched(|runtime| {
            let maker =
                neutral::maker(runtime, &verbs[0]).map_err(|error| error.given(None, &y))?;
            maker.monad(runtime, y)
        });
    };
    if let Some(u) = empty_items::lone_verb(verbs, &y)
        && let Some(result) = empty_items::insert(u, runtime, &y)?
    {
        return Ok(result);
    }
    let mut result = y.item(last)?;
    for index in (0..last).rev() {
        limits::poll()?;
        let verb = if let [only] = verbs { only } else { &verbs[index % verbs.len()] };
        result = verb.dyad(runtime, y.item(index)?, result)?;
    }
    Ok(result)
}

fn table(u: &Verb, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    let Ranks { left, right, .. } = u.ranks();
    let has_no_cells = x.split_shape(left).0.contains(&0);
    map_cells(&x, left, &mut |cell| match u.dyad(runtime, cell, y.clone()) {
        // The frame of `y` belongs to the table even if a cell of fill is no use to `u`.
        Err(error) if has_no_cells && error.is_computational() => {
            Noun::of_fill(Kind::Boolean, y.split_shape(right).0)
        }
        row => row,
    })
}
