//! Taking a rectangular block out of an array.

use std::ops::Range;

use smallvec::SmallVec;

use crate::array::{allocate, product};
use crate::error::Result;
use crate::noun::{Noun, Shape, for_kind};

/// What a block covers of one axis.
#[derive(Clone)]
pub struct Extent {
    pub range: Range<usize>,
    pub is_reversed: bool,
}

/// The part of each axis that a block takes.
pub type Extents = SmallVec<[Extent; 3]>;

impl From<Range<usize>> for Extent {
    fn from(range: Range<usize>) -> Extent {
        Extent { range, is_reversed: false }
    }
}

/// The block with these extents on the leading axes, and all of the others.
pub fn block(y: &Noun, extents: &[Extent]) -> Result<Noun> {
    match extents {
        [] => return Ok(y.clone()),
        [Extent { range, is_reversed: false }] => return y.items(range.clone()),
        _ => {}
    }
    let mut shape: Shape = y.shape().iter().copied().collect();
    shape.iter_mut().zip(extents).for_each(|(length, extent)| *length = extent.range.len());
    let count = product(&shape);
    for_kind!(y.kind(), T => {
        let mut atoms = allocate::<T>(count)?;
        if count > 0 {
            copy(&mut atoms, &y.atoms()?, y.shape(), extents);
        }
        Ok(Noun::new(&shape, atoms))
    })
}

fn copy<T: Clone>(output: &mut Vec<T>, atoms: &[T], shape: &[usize], extents: &[Extent]) {
    let [Extent { range, is_reversed }, rest @ ..] = extents else {
        return output.extend_from_slice(atoms);
    };
    let size = product(&shape[1..]);
    let covered = &atoms[range.start * size..range.end * size];
    match (rest, is_reversed) {
        ([], false) => output.extend_from_slice(covered),
        ([], true) if size == 1 => output.extend(covered.iter().rev().cloned()),
        (_, false) => covered.chunks(size).for_each(|item| copy(output, item, &shape[1..], rest)),
        (_, true) => covered.rchunks(size).for_each(|item| copy(output, item, &shape[1..], rest)),
    }
}

/// The block at this place in a frame, given the extent for each axis and index.
pub fn block_at(
    y: &Noun,
    frame: &[usize],
    mut place: usize,
    extent: impl Fn(usize, usize) -> Extent,
) -> Result<Noun> {
    let mut extents = Extents::new();
    for (axis, &length) in frame.iter().enumerate().rev() {
        extents.push(extent(axis, place % length));
        place /= length;
    }
    extents.reverse();
    block(y, &extents)
}
