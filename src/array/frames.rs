//! The rank routine: frames, agreement, and empty frames, for every verb.

use super::{Assembly, atom_count, build, extend, pad, product};
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::noun::{Noun, for_kind, joined};

/// Up to this many empty cells are visited one by one, so that `explain` can show them.
pub const FEW_EMPTIES: usize = 64;

/// What is known of a function that is applied to cells.
#[derive(Clone, Copy, Default)]
pub struct Traversal {
    /// Whether one result will do for cells that are all the same, as empty ones are.
    pub is_pure: bool,
    /// How many leading axes of every result are the frame of a rank within this one.
    pub inner_frame: usize,
}

/// [`Traversal::cells`], for a function of which nothing is known.
pub fn map_cells(
    y: &Noun,
    rank: usize,
    apply: &mut dyn FnMut(Noun) -> Result<Noun>,
) -> Result<Noun> {
    Traversal::default().cells(y, rank, apply)
}

/// [`Traversal::cell_pairs`], for a function of which nothing is known.
pub fn map_cell_pairs(
    x: (&Noun, usize),
    y: (&Noun, usize),
    apply: &mut dyn FnMut(Noun, Noun) -> Result<Noun>,
) -> Result<Noun> {
    Traversal::default().cell_pairs(x, y, apply)
}

impl Traversal {
    /// Applies a function to each cell of this rank, and assembles the results.
    pub fn cells(
        self,
        y: &Noun,
        rank: usize,
        apply: &mut dyn FnMut(Noun) -> Result<Noun>,
    ) -> Result<Noun> {
        let (frame, cell) = y.split_shape(rank);
        if frame.is_empty() {
            return apply(y.clone());
        }
        if self.is_pure && are_many_empties(frame, cell) {
            return repeated(frame, &apply(sample_cell(y, rank)?)?);
        }
        let count = atom_count(frame)?;
        if count == 0 {
            return empty_frame(frame, apply(sample_cell(y, rank)?));
        }
        let y = y.dense()?;
        let mut results = Assembly::new(count);
        for index in 0..count {
            let cell = if cell.is_empty() { y.atom_at(index) } else { y.cell(index, cell) };
            results.push(apply(cell?)?)?;
        }
        results.finish_nested(frame, self.inner_frame)
    }

    /// Applies a function to each pair of cells. A cell of the argument with the shorter frame is
    /// paired with all the cells that stand in its place in the other.
    pub fn cell_pairs(
        self,
        (x, left_rank): (&Noun, usize),
        (y, right_rank): (&Noun, usize),
        apply: &mut dyn FnMut(Noun, Noun) -> Result<Noun>,
    ) -> Result<Noun> {
        let (left_frame, left_cell) = x.split_shape(left_rank);
        let (right_frame, right_cell) = y.split_shape(right_rank);
        let frame = agree(left_frame, right_frame).map_err(|error| error.given(Some(x), y))?;
        if frame.is_empty() {
            return apply(x.clone(), y.clone());
        }
        let is_constant = |own: &[usize], cell| own.is_empty() || are_many_empties(frame, cell);
        if self.is_pure
            && is_constant(left_frame, left_cell)
            && is_constant(right_frame, right_cell)
        {
            return repeated(
                frame,
                &apply(sample_cell(x, left_rank)?, sample_cell(y, right_rank)?)?,
            );
        }
        let count = atom_count(frame)?;
        if count == 0 {
            let samples = [sample_cell(x, left_rank)?, sample_cell(y, right_rank)?];
            return empty_frame(frame, on_samples(samples, usize::from(!x.is_empty()), apply));
        }
        let whole_or_dense = |noun: &Noun, frame: &[usize]| {
            if frame.is_empty() { Ok(noun.clone()) } else { noun.dense() }
        };
        let (x, y) = (whole_or_dense(x, left_frame)?, whole_or_dense(y, right_frame)?);
        let common = left_frame.len().min(right_frame.len());
        let repeats = atom_count(&frame[common..])?;
        let left_repeats = left_frame.len() == common;
        let ((short, short_cell), (long, long_cell)) = match left_repeats {
            true => ((&x, left_cell), (&y, right_cell)),
            false => ((&y, right_cell), (&x, left_cell)),
        };
        let mut results = Assembly::new(count);
        for outer in 0..count / repeats {
            let repeated =
                if common == 0 { short.clone() } else { short.cell(outer, short_cell)? };
            let first = outer * repeats;
            for (index, repeated) in (first..).zip(std::iter::repeat_n(repeated, repeats)) {
                let cell = long.cell(index, long_cell)?;
                results.push(if left_repeats {
                    apply(repeated, cell)
                } else {
                    apply(cell, repeated)
                }?)?;
            }
        }
        results.finish_nested(frame, self.inner_frame)
    }
}

fn are_many_empties(frame: &[usize], cell: &[usize]) -> bool {
    cell.contains(&0) && product(frame) > FEW_EMPTIES
}

/// The array that has this cell at every place in a frame.
pub fn repeated(frame: &[usize], cell: &Noun) -> Result<Noun> {
    repeat_runs(cell, cell.len(), product(frame), &joined([frame, cell.shape()]))
}

/// An array of this shape, in which each run of `size` atoms of a noun comes so many times over.
pub fn repeat_runs(noun: &Noun, size: usize, times: usize, shape: &[usize]) -> Result<Noun> {
    if atom_count(shape)? == 0 {
        return Noun::of_fill(noun.kind(), shape);
    }
    for_kind!(noun.kind(), T => build::<T>(shape, |atoms| {
        for run in noun.atoms::<T>()?.chunks_exact(size) {
            match run {
                [atom] => pad(atoms, times, atom)?,
                _ => (0..times).try_for_each(|_| limits::poll().map(|()| extend(atoms, run)))?,
            }
        }
        Ok(())
    }))
}

/// The longer of two frames, which must start with the shorter.
#[inline]
pub fn agree<'a>(left: &'a [usize], right: &'a [usize]) -> Result<&'a [usize]> {
    if left.iter().zip(right).any(|(left, right)| left != right) {
        return Err(Error::from(Cause::Disagreement { left: left.into(), right: right.into() }));
    }
    Ok(if left.len() < right.len() { right } else { left })
}

/// The result for a frame with no cells, given what the verb made of a sample cell.
pub fn empty_frame(frame: &[usize], sample: Result<Noun>) -> Result<Noun> {
    let sample = match sample {
        Err(error) if error.is_computational() => Noun::atom(false),
        sample => sample?,
    };
    Noun::of_fill(sample.kind(), &joined([frame, sample.shape()]))
}

/// An empty argument has no atoms to be of the wrong type. If its fill is, the other's type is tried.
fn on_samples(
    mut samples: [Noun; 2],
    empty: usize,
    apply: &mut dyn FnMut(Noun, Noun) -> Result<Noun>,
) -> Result<Noun> {
    let kind = samples[1 - empty].kind();
    match apply(samples[0].clone(), samples[1].clone()) {
        Err(error)
            if matches!(error.cause(), Cause::Mixed(..) | Cause::Inconvertible { .. })
                && samples[empty].kind().join(kind).is_none() =>
        {
            samples[empty] = Noun::of_fill(kind, samples[empty].shape())?;
            let [x, y] = samples;
            apply(x, y)
        }
        result => result,
    }
}

/// The first cell, or a cell of fill if there is none.
fn sample_cell(noun: &Noun, rank: usize) -> Result<Noun> {
    match noun.split_shape(rank) {
        ([], _) => Ok(noun.clone()),
        (_, cell) if noun.is_empty() => Noun::of_fill(noun.kind(), cell),
        (_, cell) => noun.cell(0, cell),
    }
}
