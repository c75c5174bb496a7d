//! The adverb `/`: a verb between the items of an array, or between all pairs of cells.

use super::{gerund, neutral};
use crate::array::map_cells;
use crate::error::Result;
use crate::limits;
use crate::noun::Noun;
use crate::runtime::{Action, Runtime, Value, Verb, no_dyad};

/// `u/` and `m/`
pub fn insert(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    let verbs = gerund::cycle(runtime, u)?;
    let monad = |verbs: &Vec<Verb>, runtime: &mut Runtime, y| between_items(verbs, runtime, y);
    Ok(match u {
        Value::Noun(_) => Action::new(verbs, monad, no_dyad),
        _ => Action::new(verbs, monad, |verbs, runtime, x, y| table(&verbs[0], runtime, x, y)),
    })
}

fn between_items(verbs: &[Verb], runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    let Some(last) = y.tally().checked_sub(1) else {
        return neutral::element(runtime, &verbs[0], &y).map_err(|error| error.given(None, &y));
    };
    let mut result = y.item(last)?;
    for index in (0..last).rev() {
        limits::poll()?;
        let verb = if let [only] = verbs { only } else { &verbs[index % verbs.len()] };
        result = verb.dyad(runtime, y.item(index)?, result)?;
    }
    Ok(result)
}

fn table(u: &Verb, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    map_cells(&x, u.ranks().left, &mut |cell| u.dyad(runtime, cell, y.clone()))
}
