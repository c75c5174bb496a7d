//! The adverbs `\` and `\.`: a verb on each prefix, infix, suffix or outfix of an array.

use std::ops::Range;

use super::gerund;
use crate::array::{Assembly, allocate, atom_count, empty_frame};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::noun::{Noun, for_kind};
use crate::runtime::{Action, Runtime, Value, Verb};
use crate::vocabulary::{INFINITE, Primitive, Ranks};

const RANKS: Ranks = Ranks::new(INFINITE, 0, INFINITE);

/// `u\`
pub fn prefix(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    let action = Action::new(
        gerund::cycle(runtime, u)?,
        |verbs, runtime, y| on_pieces(verbs, runtime, &y, y.tally(), 0, |at| y.items(0..at + 1)),
        |verbs, runtime, x, y| {
            let windows = Windows::new(&x, &y)?;
            let piece = |index| y.items(windows.get(index));
            on_pieces(verbs, runtime, &y, windows.count, windows.usual_length(), piece)
        },
    );
    Ok(action.ranked(RANKS))
}

/// `u\.`
pub fn suffix(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    let action = Action::new(
        gerund::cycle(runtime, u)?,
        |verbs, runtime, y| match &verbs[..] {
            [verb]
                if y.tally() > 1
                    && let Some(u) = inserted(verb) =>
            {
                scan(u, runtime, &y)
            }
            _ => on_pieces(verbs, runtime, &y, y.tally(), 0, |at| y.items(at..y.tally())),
        },
        |verbs, runtime, x, y| {
            let windows = Windows::new(&x, &y)?;
            on_pieces(verbs, runtime, &y, windows.count, 0, |index| without(&y, windows.get(index)))
        },
    );
    Ok(action.ranked(RANKS))
}

/// The runs of items that a left argument asks for: overlapping, or end to end if it is negative.
struct Windows {
    length: usize,
    overlap: bool,
    count: usize,
    tally: usize,
}

impl Windows {
    fn new(x: &Noun, y: &Noun) -> Result<Windows> {
        let size = x.saturated_integers().map_err(|_| {
            Error::domain(Argument::Left, "a whole number of items").given(Some(x), y)
        })?[0];
        let (tally, overlap) = (y.tally(), size >= 0);
        let length = if size == i64::MAX { tally + 1 } else { size.unsigned_abs() as usize };
        let count =
            if overlap { (tally + 1).saturating_sub(length) } else { tally.div_ceil(length) };
        Ok(Windows { length, overlap, count, tally })
    }

    fn get(&self, index: usize) -> Range<usize> {
        let start = if self.overlap { index } else { index * self.length };
        start..self.tally.min(start + self.length)
    }

    /// The length that a window would have, if there were one.
    fn usual_length(&self) -> usize {
        if self.overlap { self.length } else { 0 }
    }
}

/// Applies the verbs in turn to `count` pieces of `y`. If there are none, a piece of fill with
/// `sample` items settles the shape of the result.
fn on_pieces(
    verbs: &[Verb],
    runtime: &mut Runtime,
    y: &Noun,
    count: usize,
    sample: usize,
    piece: impl Fn(usize) -> Result<Noun>,
) -> Result<Noun> {
    if count == 0 {
        let sample = Noun::of_fill(y.kind(), &y.shape_with_tally(sample))?;
        return empty_frame(&[0], verbs[0].monad(runtime, sample));
    }
    let mut results = Assembly::new(atom_count(&[count])?);
    for (index, verb) in (0..count).zip(verbs.iter().cycle()) {
        results.push(verb.monad(runtime, piece(index)?)?)?;
    }
    results.finish_list()
}

/// All the items but a run of them.
fn without(y: &Noun, run: Range<usize>) -> Result<Noun> {
    let (shape, size) = (y.shape_with_tally(y.tally() - run.len()), y.item_size());
    for_kind!(y.kind(), T => {
        let (atoms, mut kept) = (y.atoms::<T>()?, allocate::<T>(atom_count(&shape)?)?);
        kept.extend_from_slice(&atoms[..run.start * size]);
        kept.extend_from_slice(&atoms[run.end * size..]);
        Ok(Noun::new(&shape, kept))
    })
}

/// The `u` of a verb that is written `u/`.
fn inserted(verb: &Verb) -> Option<&Verb> {
    match verb.form().derivation()? {
        (Primitive::Insert, u, _) => u.as_verb(),
        _ => None,
    }
}

/// `u/\. y`. Insertion works from the right, so each result is one step on from the next.
fn scan(u: &Verb, runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let mut results = allocate(y.tally())?;
    let mut result = y.item(y.tally() - 1)?;
    for index in (0..y.tally() - 1).rev() {
        limits::poll()?;
        results.push(result.clone());
        result = u.dyad(runtime, y.item(index)?, result)?;
    }
    results.push(result);
    let mut assembly = Assembly::new(results.len());
    results.into_iter().rev().try_for_each(|result| assembly.push(result))?;
    assembly.finish_list()
}
