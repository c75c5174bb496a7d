//! The adverbs `\` and `\.`: a verb on each prefix, infix, suffix or outfix of an array.

use std::ops::Range;

use super::pieces::{in_batches, on_pieces, suits_batches};
use super::{empty_items, gerund};
use crate::array::{Assembly, View, allocate, atom_count, empty_frame};
use crate::error::Result;
use crate::limits;
use crate::machine::primitives::phrases;
use crate::machine::primitives::verbs::take::take;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::noun::{Kind, Noun, for_kind, joined};
use crate::vocabulary::{INFINITE, Primitive, Ranks};

const RANKS: Ranks = Ranks::new(INFINITE, 0, INFINITE);

/// `u\`
pub fn prefix(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    let action = Action::new(
        gerund::cycle(runtime, u)?,
        |verbs, runtime, y| match y.tally() {
            0 => no_infixes(&verbs[0], runtime, &y, 0),
            _ if let Some(result) = scan_of_empties(verbs, runtime, &y)? => Ok(result),
            count => on_pieces(verbs, runtime, &y, &[count], |last| y.items(0..last + 1)),
        },
        |verbs, runtime, x, y| match Windows::new(&x, &y)? {
            windows if windows.count == 0 => {
                no_infixes(&verbs[0], runtime, &y, windows.usual_length())
            }
            windows => infixes(verbs, runtime, &windows, &y),
        },
    );
    Ok(action.ranked(RANKS))
}

/// `u\.`
pub fn suffix(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    let action = Action::new(
        gerund::cycle(runtime, u)?,
        |verbs, runtime, y| match (y.tally(), inserted(verbs)) {
            (0, _) => empty_frame(&[0], on_fill(&verbs[0], runtime, &y, 0)),
            _ if let Some(result) = scan_of_empties(verbs, runtime, &y)? => Ok(result),
            (_, Some(u)) => scan(u, runtime, &y),
            (count, _) => on_pieces(verbs, runtime, &y, &[count], |first| y.items(first..count)),
        },
        |verbs, runtime, x, y| match Windows::new(&x, &y)? {
            windows if windows.count == 0 => empty_frame(&[0], on_fill(&verbs[0], runtime, &y, 0)),
            windows => windows.apply(verbs, runtime, &y, |run| without(&y, run)),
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
        let size = x.saturated_integers().map_err(|error| error.given(Some(x), y))?[0];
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

    /// The results for the piece of `y` that each window gives. There must be some.
    fn apply(
        &self,
        verbs: &[Verb],
        runtime: &mut Runtime,
        y: &Noun,
        piece: impl Fn(Range<usize>) -> Result<Noun>,
    ) -> Result<Noun> {
        if let Some(u) = empty_items::lone_verb(verbs, y) {
            let ends = [piece(self.get(0))?, piece(self.get(self.count - 1))?];
            if let Some(result) = empty_items::pieces(u, runtime, self.count, ends)? {
                return Ok(result);
            }
        }
        on_pieces(verbs, runtime, y, &[self.count], |index| piece(self.get(index)))
    }

    /// The length that a window would have, if there were one.
    fn usual_length(&self) -> usize {
        if self.overlap { self.length } else { 0 }
    }
}

/// The verb on so many items of fill, which settles the shape of a result that has no items.
fn on_fill(verb: &Verb, runtime: &mut Runtime, y: &Noun, length: usize) -> Result<Noun> {
    verb.monad(runtime, Noun::of_fill(y.kind(), &y.shape_with_tally(length))?)
}

/// A verb that cannot work on an infix of fill counts as giving an empty list.
fn no_infixes(verb: &Verb, runtime: &mut Runtime, y: &Noun, length: usize) -> Result<Noun> {
    // A long infix of fill would take much room, and these verbs would only give it back.
    if matches!(verb.primitive(), Some(Primitive::Left | Primitive::Right)) {
        return Noun::of_fill(y.kind(), &joined([&[0, length], y.item_shape()]));
    }
    match on_fill(verb, runtime, y, length) {
        Err(error) if error.is_computational() => Noun::of_fill(Kind::Integer, &[0, 0]),
        sample => empty_frame(&[0], sample),
    }
}

/// `x u\ y`, where there are some windows.
fn infixes(verbs: &[Verb], runtime: &mut Runtime, windows: &Windows, y: &Noun) -> Result<Noun> {
    let Windows { length, overlap, count, tally } = *windows;
    let size = length.saturating_mul(y.item_size());
    let is_same = matches!(verbs, [verb] if matches!(verb.primitive(), Some(Primitive::Left | Primitive::Right)));
    let is_rearranged = is_same && runtime.is_optimising() && size > 0 && !y.is_sparse();
    if is_rearranged && !overlap && count > 1 {
        let filled = take(&Noun::count(count * length), y)?;
        return filled.reshaped(&joined([&[count, length], y.item_shape()]));
    }
    if !((is_rearranged || suits_batches(verbs, runtime, count, size))
        && (overlap || tally % length == 0))
    {
        return windows.apply(verbs, runtime, y, |run| y.items(run));
    }
    if let (2, true, Some(between)) = (length, overlap, inserted(verbs)) {
        let minus_one = Some(Noun::atom(-1_i64).into());
        let on_items = phrases::derive(runtime, between.clone(), Primitive::Rank, minus_one)?;
        return on_items.dyad(runtime, y.items(0..count)?, y.items(1..tally)?);
    }
    let batch = |run: Range<usize>| {
        let items = y.items(windows.get(run.start).start..windows.get(run.end - 1).end)?;
        match overlap {
            true => View::of(&items).windows(length).to_noun(),
            false => items.reshaped(&joined([&[run.len(), length], y.item_shape()])),
        }
    };
    match verbs[0].primitive() {
        Some(Primitive::Left | Primitive::Right) => batch(0..count),
        _ => in_batches(&verbs[0], runtime, &[count], size, batch),
    }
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

/// The `u` of an operand that is written `u/`.
fn inserted(verbs: &[Verb]) -> Option<&Verb> {
    let [verb] = verbs else { return None };
    match verb.form().derivation()? {
        (Primitive::Insert, u, _) => u.as_verb(),
        _ => None,
    }
}

/// `u/\ y` or `u/\. y`, if `y` has many empty items and they need not be gone through.
fn scan_of_empties(verbs: &[Verb], runtime: &mut Runtime, y: &Noun) -> Result<Option<Noun>> {
    match empty_items::lone_verb(verbs, y).and(inserted(verbs)) {
        Some(u) => empty_items::scan(u, runtime, y),
        None => Ok(None),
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
