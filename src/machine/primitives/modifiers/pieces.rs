//! Applying a verb, or the verbs of a gerund in turn, to the pieces of an array.

use std::ops::Range;

use crate::array::{Assembly, atom_count, box_all, empty_frame, try_collect};
use crate::error::Result;
use crate::machine::primitives::phrases;
use crate::machine::primitives::verbs::join::concatenate;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Noun, joined};
use crate::vocabulary::{INFINITE, Primitive};

/// The results for `count` pieces that are each some items of `y`, as a list.
pub fn on_runs(
    verbs: &[Verb],
    runtime: &mut Runtime,
    y: &Noun,
    count: usize,
    piece: impl Fn(usize) -> Result<Noun>,
) -> Result<Noun> {
    if count > 0 {
        return on_pieces(verbs, runtime, y, &[count], piece);
    }
    // A verb that fails on no items is taken to give an empty list.
    match verbs[0].monad(runtime, y.items(0..0)?) {
        Err(error) if error.is_computational() => Ok(Noun::new::<i64>(&[0, 0], Vec::new())),
        sample => empty_frame(&[0], sample),
    }
}

/// The results for each piece, in a frame. If there are none, all of `y` settles the shape.
pub fn on_pieces(
    verbs: &[Verb],
    runtime: &mut Runtime,
    y: &Noun,
    frame: &[usize],
    piece: impl Fn(usize) -> Result<Noun>,
) -> Result<Noun> {
    let count = atom_count(frame)?;
    if count == 0 {
        return empty_frame(frame, verbs[0].monad(runtime, y.clone()));
    }
    if let [verb] = verbs
        && runtime.is_optimising()
        && let Some(inner) = boxed_result(verb, || piece(0))?
    {
        let contents = (0..count).map(|index| match inner {
            Some(inner) => inner.monad(runtime, piece(index)?),
            None => piece(index),
        });
        return box_all(frame, contents);
    }
    let mut results = Assembly::new(count);
    for (index, verb) in (0..count).zip(verbs.iter().cycle()) {
        results.push(verb.monad(runtime, piece(index)?)?)?;
    }
    results.finish(frame)
}

/// The results for small pieces of one shape and size, in a frame that holds some. A batch of pieces
/// is the items of an array, so that the verb can take all its cells at once.
pub fn in_batches(
    verb: &Verb,
    runtime: &mut Runtime,
    frame: &[usize],
    size: usize,
    batch: impl Fn(Range<usize>) -> Result<Noun>,
) -> Result<Noun> {
    const ATOMS: usize = 1 << 14;
    let (count, step) = (atom_count(frame)?, ATOMS.div_ceil(size));
    let minus_one = Some(Noun::atom(-1_i64).into());
    let on_items = phrases::derive(runtime, verb.clone(), Primitive::Rank, minus_one)?;
    let batches = (0..count).step_by(step).map(|first| batch(first..count.min(first + step)));
    let results = try_collect(batches.map(|pieces| on_items.monad(runtime, pieces?)))?;
    if results.iter().any(Noun::is_sparse) {
        return join_sparse(runtime, frame, results);
    }
    let rank = results.iter().map(Noun::rank).fold(1, usize::max);
    let raised = |result: Noun| {
        let ones = vec![1; rank - result.rank()];
        let shape = joined([&[result.tally()], &ones, result.item_shape()]);
        result.reshaped(&shape)
    };
    let all = concatenate(&try_collect(results.into_iter().map(raised))?, None)?;
    let shape = joined([frame, all.item_shape()]);
    all.reshaped(&shape)
}

/// The items of all the batches in a frame, by the verbs that know how to keep them sparse.
fn join_sparse(runtime: &mut Runtime, frame: &[usize], batches: Vec<Noun>) -> Result<Noun> {
    let (append, reshape) = (phrases::verb(runtime, ",")?, phrases::verb(runtime, "$")?);
    let mut batches = batches.into_iter();
    let first = batches.next().unwrap_or_default();
    let all = batches.try_fold(first, |so_far, batch| append.dyad(runtime, so_far, batch))?;
    reshape.dyad(runtime, Noun::list(frame.iter().map(|&axis| axis as i64).collect()), all)
}

/// Whether to take this many pieces of this size in batches. To box one needs no verb at all.
pub fn suits_batches(verbs: &[Verb], runtime: &Runtime, count: usize, size: usize) -> bool {
    let is_lone = matches!(verbs, [verb] if verb.primitive() != Some(Primitive::Less));
    is_lone && runtime.is_optimising() && count >= 32 && (1..=32).contains(&size)
}

/// If the verb boxes a whole piece, or what another verb makes of one, that other verb.
fn boxed_result(
    verb: &Verb,
    piece: impl FnOnce() -> Result<Noun>,
) -> Result<Option<Option<&Verb>>> {
    if verb.primitive() == Some(Primitive::Less) {
        return Ok(Some(None));
    }
    let Some((Primitive::Atop | Primitive::At, u, Some(v))) = verb.form().derivation() else {
        return Ok(None);
    };
    let rank = verb.ranks().monad;
    let boxes =
        u.primitive() == Some(Primitive::Less) && (rank == INFINITE || piece()?.rank() <= rank);
    Ok(v.as_verb().filter(|_| boxes).map(Some))
}
