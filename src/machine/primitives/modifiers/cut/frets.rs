//! `;.1`, `;._1`, `;.2` and `;._2`: cutting at marked items, which are called frets.

use std::ops::Range;

use super::block::block_at;
use crate::array::{collect, reserve};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::compress::places;
use crate::kernels::search::{End, locate};
use crate::machine::primitives::modifiers::pieces::{on_pieces, on_runs};
use crate::machine::primitives::verbs::comparison::EQUAL;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Noun, Shape};

/// Whether frets start or end the pieces of a cut, and whether they are kept.
#[derive(Clone, Copy)]
pub struct Mode {
    /// Whether a fret starts its piece, or ends it.
    starts: bool,
    /// Whether a fret is part of its piece.
    is_kept: bool,
}

impl Mode {
    pub fn from_number(number: i64) -> Option<Mode> {
        matches!(number, -2 | -1 | 1 | 2)
            .then(|| Mode { starts: number.abs() == 1, is_kept: number > 0 })
    }
}

/// The pieces of one axis.
pub struct Intervals {
    /// Piece `i` lies from bound `i` to bound `i + 1`, with its fret.
    bounds: Vec<usize>,
    mode: Mode,
}

impl Intervals {
    /// The frets are the items that equal the first, or the last.
    pub fn at_end_item(mode: Mode, y: &Noun) -> Result<Intervals> {
        let Some(last) = y.tally().checked_sub(1) else { return Intervals::new(mode, &[]) };
        let place = if mode.starts { 0 } else { last };
        let marks = match y.rank() {
            1 if !y.kind().is_exact() && !y.is_sparse() => EQUAL.dyad(y.atom_at(place)?, y.clone()),
            _ => locate::<bool>(&y.items(place..place + 1)?, y, End::First, None),
        }?;
        Intervals::new(mode, &marks.atoms()?)
    }

    /// The frets are where a list has a 1. An atom stands for the whole axis.
    pub fn at_marks(mode: Mode, marks: &Noun, length: usize) -> Result<Intervals> {
        if marks.rank() > 1 {
            return Err(Error::rank(Argument::Left, "a list of 0s and 1s for each axis"));
        }
        let bits = marks.atoms::<bool>().map_err(|_| {
            Error::domain(Argument::Left, "0s and 1s, with a 1 at each place to cut")
        })?;
        match marks.rank() {
            0 => Intervals::new(mode, &collect(std::iter::repeat_n(bits[0], length))?),
            _ if bits.len() == length => Intervals::new(mode, &bits),
            _ => Err(Cause::UnequalTallies { left: bits.len(), right: length }.into()),
        }
    }

    fn new(mode: Mode, marks: &[bool]) -> Result<Intervals> {
        let mut bounds = places(marks)?;
        reserve(&mut bounds, 1)?;
        if mode.starts {
            bounds.push(marks.len());
        } else {
            let mut start = 0;
            bounds.iter_mut().for_each(|fret| start = std::mem::replace(fret, start) + 1);
            bounds.push(start);
        }
        Ok(Intervals { bounds, mode })
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn get(&self, index: usize) -> Range<usize> {
        let (start, end) = (self.bounds[index], self.bounds[index + 1]);
        match self.mode {
            Mode { is_kept: true, .. } => start..end,
            Mode { starts: true, .. } => start + 1..end,
            Mode { starts: false, .. } => start..end - 1,
        }
    }

    fn apply(&self, verbs: &[Verb], runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
        if y.rank() != 1 {
            return on_runs(verbs, runtime, y, self.count(), |index| y.items(self.get(index)));
        }
        on_runs(verbs, runtime, y, self.count(), |index| {
            let range = self.get(index);
            y.run(range.start, &[range.len()])
        })
    }
}

/// `u;.n y`
pub fn at_end_item(verbs: &[Verb], runtime: &mut Runtime, mode: Mode, y: &Noun) -> Result<Noun> {
    Intervals::at_end_item(mode, y)?.apply(verbs, runtime, y)
}

/// `x u;.n y`, where `x` has the marks for the first axis, or a box of them for each of several.
pub fn at_marks(
    verbs: &[Verb],
    runtime: &mut Runtime,
    mode: Mode,
    x: &Noun,
    y: &Noun,
) -> Result<Noun> {
    let blame = |error: Error| error.given(Some(x), y);
    if !x.has_boxes() {
        if x.is_empty() && y.tally() > 0 {
            return verbs[0].monad(runtime, y.clone());
        }
        return Intervals::at_marks(mode, x, y.tally()).map_err(blame)?.apply(verbs, runtime, y);
    }
    if x.len() > y.rank() {
        let wanted = "at most one box for each axis of the right argument";
        return Err(blame(Error::length(Argument::Left, wanted)));
    }
    // An axis with an empty list of marks is left whole, and has no place in the frame.
    let mut axes = Vec::new();
    for (marks, &length) in x.atoms::<Noun>()?.iter().zip(y.shape()) {
        let is_cut = marks.shape() != [0] || length == 0;
        let intervals = is_cut.then(|| Intervals::at_marks(mode, marks, length));
        axes.push(intervals.transpose().map_err(blame)?);
    }
    let frame: Shape = axes.iter().flatten().map(Intervals::count).collect();
    let counts: Shape = axes.iter().map(|axis| axis.as_ref().map_or(1, Intervals::count)).collect();
    let extent = |axis: usize, index| {
        axes[axis].as_ref().map_or(0..y.shape()[axis], |intervals| intervals.get(index)).into()
    };
    on_pieces(verbs, runtime, y, &frame, |at| block_at(y, &counts, at, extent))
}
