//! `;.0`, `;.3` and `;._3`: cutting out blocks of given sizes.

use std::ops::Range;

use super::block::{Extent, Extents, block, block_at};
use crate::array::{allocate, atom_count, product};
use crate::error::{Argument, Cause, Error, Result};
use crate::machine::primitives::modifiers::pieces::{in_batches, on_pieces, suits_batches};
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Noun, Shape, for_kind, joined};

/// A left argument of `;.0` or `;.3`. Each of its tables has a row of starts or steps over a row of
/// sizes, with a column for each leading axis; a list has only the sizes.
struct Layout {
    numbers: Vec<i64>,
    rows: usize,
    axes: usize,
}

impl Layout {
    fn new(x: &Noun, y: &Noun) -> Result<Layout> {
        let blame = |error: Error| error.given(Some(x), y);
        let numbers = x.saturated_integers();
        let numbers = numbers.map_err(|_| blame(Error::domain(Argument::Left, "whole numbers")))?;
        let (rows, axes) = match *x.split_shape(2).1 {
            [2, axes] => (2, axes),
            [_, _] => {
                return Err(blame(Error::length(Argument::Left, "a list, or a table of two rows")));
            }
            _ => (1, x.len()),
        };
        if axes > y.rank() {
            let wanted = "at most one size for each axis of the right argument";
            return Err(blame(Error::length(Argument::Left, wanted)));
        }
        Ok(Layout { numbers: numbers.into_owned(), rows, axes })
    }

    /// The start or the step, if one is given, and the size.
    fn column(&self, table: usize, axis: usize) -> (Option<i64>, i64) {
        let numbers = &self.numbers[table * self.rows * self.axes + axis..];
        if self.rows == 2 { (Some(numbers[0]), numbers[self.axes]) } else { (None, numbers[0]) }
    }
}

/// An array reversed on every axis.
pub fn reversed(y: &Noun) -> Result<Noun> {
    let whole = |&length: &usize| Extent { range: 0..length, is_reversed: true };
    block(y, &y.shape().iter().map(whole).collect::<Extents>())
}

/// `x u;.0 y`
pub fn on_subarrays(verbs: &[Verb], runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let layout = Layout::new(x, y)?;
    let subarray = |table| {
        let extents = y.shape()[..layout.axes].iter().enumerate().map(|(axis, &length)| {
            let (start, size) = layout.column(table, axis);
            covered(start.unwrap_or(0), size, length).map_err(|error| error.given(Some(x), y))
        });
        block(y, &extents.collect::<Result<Extents>>()?)
    };
    on_pieces(verbs, runtime, y, x.split_shape(2).0, subarray)
}

/// A negative start counts from the end, and there the block ends. A negative size reverses it.
fn covered(start: i64, size: i64, length: usize) -> Result<Extent> {
    let (skipped, wanted) = (start.max(!start) as usize, size.unsigned_abs() as usize);
    let room = length.checked_sub(skipped).ok_or(Cause::OutOfRange { index: start, length })?;
    let taken = wanted.min(room);
    let range = if start < 0 { room - taken..room } else { skipped..skipped + taken };
    Ok(Extent { range, is_reversed: size < 0 })
}

/// The sizes that the monad `u;.3` uses: the shortest axis, on every axis.
pub fn largest_cube(y: &Noun) -> Noun {
    let side = y.shape().iter().min().map_or(0, |&side| side as i64);
    Noun::list(vec![side; y.rank()])
}

/// How one axis is tiled.
struct Tiling {
    step: usize,
    size: usize,
    is_reversed: bool,
}

/// The tiling of each leading axis, and how many tiles lie along each.
fn tilings(keeps_shards: bool, x: &Noun, y: &Noun) -> Result<(Vec<Tiling>, Shape)> {
    let layout = Layout::new(x, y)?;
    let (mut tilings, mut frame) = (Vec::new(), Shape::new());
    for (axis, &length) in y.shape()[..layout.axes].iter().enumerate() {
        let (step, signed_size) = layout.column(0, axis);
        let step = usize::try_from(step.unwrap_or(1)).map_err(|_| {
            Error::domain(Argument::Left, "steps that are not negative").given(Some(x), y)
        })?;
        let size = match signed_size.unsigned_abs() {
            size if size >= i64::MAX as u64 => length,
            size => size as usize,
        };
        let starts = if keeps_shards { length } else { (length + 1).saturating_sub(size.max(1)) };
        frame.push(if step == 0 { starts.min(1) } else { starts.div_ceil(step) });
        tilings.push(Tiling { step, size, is_reversed: signed_size < 0 });
    }
    Ok((tilings, frame))
}

/// The most atoms in a tile that is quicker to gather one by one than to copy in runs.
const SMALL_TILE: usize = 100;

/// Small whole tiles, as places in the ravel.
pub struct Grid {
    pub frame: Shape,
    pub tile: Shape,
    /// Where each tile starts.
    pub starts: Vec<usize>,
    /// How far each atom of a tile is from its start.
    pub offsets: Vec<usize>,
}

impl Grid {
    /// The tiles of `x u;._3 y`, if there are some, and they are small but not empty.
    pub fn new(x: &Noun, y: &Noun) -> Result<Option<Grid>> {
        if y.rank() < 2 || x.rank() > 2 || y.is_empty() {
            return Ok(None);
        }
        let (tilings, frame) = tilings(false, x, y)?;
        let mut tile = Shape::from_slice(y.shape());
        tile.iter_mut().zip(&tilings).for_each(|(length, tiling)| *length = tiling.size);
        if frame.contains(&0) || !(1..=SMALL_TILE).contains(&product(&tile)) {
            return Ok(None);
        }
        let starts = places(y, &frame, |axis, index| index * tilings[axis].step)?;
        let offsets = places(y, &tile, |axis, index| match tilings.get(axis) {
            Some(Tiling { size, is_reversed: true, .. }) => size - 1 - index,
            _ => index,
        })?;
        Ok(Some(Grid { frame, tile, starts, offsets }))
    }

    /// The atoms of some tiles, under a shape that holds them.
    pub fn gather(&self, y: &Noun, tiles: Range<usize>, shape: &[usize]) -> Result<Noun> {
        for_kind!(y.kind(), T => {
            let (atoms, mut gathered) = (&y.atoms::<T>()?[..], allocate(atom_count(shape)?)?);
            for start in &self.starts[tiles] {
                gathered.extend(self.offsets.iter().map(|offset| T::clone(&atoms[start + offset])));
            }
            Ok(Noun::new(shape, gathered))
        })
    }
}

/// The places in the ravel of `y` that these many positions on each leading axis make.
fn places(
    y: &Noun,
    counts: &[usize],
    position: impl Fn(usize, usize) -> usize,
) -> Result<Vec<usize>> {
    counts.iter().enumerate().try_fold(vec![0], |outer, (axis, &count)| {
        let (stride, mut inner) = (product(&y.shape()[axis + 1..]), allocate(outer.len() * count)?);
        for place in outer {
            inner.extend((0..count).map(|index| place + stride * position(axis, index)));
        }
        Ok(inner)
    })
}

/// `x u;.3 y`, which keeps the shards that the edges cut short, and `x u;._3 y`.
pub fn on_tiles(
    verbs: &[Verb],
    runtime: &mut Runtime,
    keeps_shards: bool,
    x: &Noun,
    y: &Noun,
) -> Result<Noun> {
    if !keeps_shards && let Some(grid) = Grid::new(x, y)? {
        if suits_batches(verbs, runtime, grid.starts.len(), grid.offsets.len()) {
            let batch = |tiles: Range<usize>| {
                grid.gather(y, tiles.clone(), &joined([&[tiles.len()], &grid.tile]))
            };
            return in_batches(&verbs[0], runtime, &grid.frame, grid.offsets.len(), batch);
        }
        let tile = |at| grid.gather(y, at..at + 1, &grid.tile);
        return on_pieces(verbs, runtime, y, &grid.frame, tile);
    }
    let (tilings, frame) = tilings(keeps_shards, x, y)?;
    let extent = |axis: usize, index: usize| {
        let Tiling { step, size, is_reversed } = tilings[axis];
        Extent { range: index * step..y.shape()[axis].min(index * step + size), is_reversed }
    };
    on_pieces(verbs, runtime, y, &frame, |at| block_at(y, &frame, at, extent))
}
