//! The conjunction `;.`, which cuts an array into pieces and applies a verb to each.

mod block;
mod frets;
mod tiles;

pub use frets::{Intervals, Mode};

use super::gerund;
use crate::error::{Argument, Error, Result};
use crate::machine::runtime::{Action, Runtime, Value};
use crate::vocabulary::{INFINITE, Ranks};

/// `u;.n`
pub fn cut(runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    const WANTED: &str = "one of the numbers 0, 1, _1, 2, _2, 3 and _3";
    let n = v.noun(Argument::RightOperand)?;
    if n.rank() > 0 {
        return Err(Error::rank(Argument::RightOperand, WANTED));
    }
    let Ok(number @ -3..=3) = n.integer() else {
        return Err(Error::domain(Argument::RightOperand, WANTED));
    };
    let verbs = gerund::cycle(runtime, u)?;
    let left_rank = |rank| Ranks::new(INFINITE, rank, INFINITE);
    Ok(match Mode::from_number(number) {
        Some(mode) => Action::new(
            (verbs, mode),
            |(verbs, mode), runtime, y| frets::at_end_item(verbs, runtime, *mode, &y),
            |(verbs, mode), runtime, x, y| frets::at_marks(verbs, runtime, *mode, &x, &y),
        )
        .ranked(left_rank(1)),
        None if number == 0 => Action::new(
            verbs,
            |verbs, runtime, y| verbs[0].monad(runtime, tiles::reversed(&y)?),
            |verbs, runtime, x, y| tiles::on_subarrays(verbs, runtime, &x, &y),
        )
        .ranked(left_rank(2))
        .whole_dyad(),
        None => Action::new(
            (verbs, number > 0),
            |(verbs, shards), runtime, y| {
                tiles::on_tiles(verbs, runtime, *shards, &tiles::largest_cube(&y), &y)
            },
            |(verbs, shards), runtime, x, y| tiles::on_tiles(verbs, runtime, *shards, &x, &y),
        )
        .ranked(left_rank(2)),
    })
}
