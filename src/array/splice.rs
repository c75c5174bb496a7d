//! Rebuilding the axes of an array from runs of its items and runs of fill, in one pass.

use std::ops::Range;

use super::{atom_count, build, common_kind, extend, fill_atom, pad, product};
use crate::error::Result;
use crate::limits;
use crate::noun::{Noun, Shape, for_kind};

/// A run of items to keep, or so many items of fill.
#[derive(Clone)]
pub enum Piece {
    Keep(Range<usize>),
    Fill(usize),
}

impl Piece {
    fn len(&self) -> usize {
        match self {
            Piece::Keep(range) => range.len(),
            Piece::Fill(count) => *count,
        }
    }
}

/// What an axis becomes. Two pieces are enough to take, to rotate or to shift.
pub type Splice = [Piece; 2];

/// An array whose axes after the first `frame` are made of these pieces of the axes of `y`.
pub fn splice(y: &Noun, frame: usize, axes: &[Splice], fill: Option<&Noun>) -> Result<Noun> {
    let mut shape = Shape::from_slice(y.shape());
    for (length, [first, second]) in shape[frame..].iter_mut().zip(axes) {
        *length = first.len() + second.len();
    }
    let count = atom_count(&shape)?;
    for_kind!(common_kind([y].into_iter().chain(fill))?, T => {
        build::<T>(&shape, |output| {
            if count == 0 {
                return Ok(());
            }
            let (atoms, fill) = (y.atoms::<T>()?, fill_atom::<T>(fill)?);
            if atoms.is_empty() {
                return pad(output, count, &fill);
            }
            let levels = levels(&y.shape()[frame..], &shape[frame..], axes);
            atoms.chunks(product(&y.shape()[frame..])).try_for_each(|cell| splice_into(output, cell, &levels, &fill))
        })
    })
}

/// An axis, with the number of atoms in one of its items before and after.
struct Level<'a> {
    pieces: &'a Splice,
    before: usize,
    after: usize,
}

fn levels<'a>(
    before: &[usize],
    after: &[usize],
    axes: &'a [Splice],
) -> smallvec::SmallVec<[Level<'a>; 2]> {
    let level = |(axis, pieces)| Level {
        pieces,
        before: product(&before[axis..]),
        after: product(&after[axis..]),
    };
    (1..).zip(axes).map(level).collect()
}

fn splice_into<T: Clone>(
    output: &mut Vec<T>,
    cell: &[T],
    levels: &[Level],
    fill: &T,
) -> Result<()> {
    limits::poll()?;
    let [level, inner @ ..] = levels else {
        extend(output, cell);
        return Ok(());
    };
    for piece in level.pieces {
        match piece {
            Piece::Fill(count) => pad(output, count * level.after, fill)?,
            Piece::Keep(range) => {
                let items = &cell[range.start * level.before..range.end * level.before];
                if inner.is_empty() {
                    extend(output, items);
                    continue;
                }
                for item in items.chunks(level.before) {
                    splice_into(output, item, inner, fill)?;
                }
            }
        }
    }
    Ok(())
}
