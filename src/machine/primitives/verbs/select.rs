//! Selecting cells by index.

use super::selection::{Selection, atom_places};
use crate::array::{
    Convert, View, allocate, atom_count, build, every_nth, map_cells, product, resolve_index,
};
use crate::error::{Argument, Cause, Result};
use crate::kernels::gather::{gather, gather_columns};
use crate::noun::{Element, Noun, for_kind, joined};

/// `x { y`
pub fn from(x: &Noun, y: &Noun) -> Result<Noun> {
    if let Some(index) = x.as_integer() {
        let place = resolve_index(index, y.tally())?;
        return match y.item_shape() {
            [] => y.atom_at(place),
            item => y.part(place * product(item), item),
        };
    }
    match x.slice::<Noun>() {
        Some([index]) if x.rank() == 0 => from_boxed(index, y),
        Some(boxes) if let Some(places) = atom_places(boxes, y.shape()) => {
            for_kind!(y.kind(), T => atoms_at::<T>(&places, x.shape(), y))
        }
        Some(_) => map_cells(x, 0, &mut |x| from_boxed(&x.scalar()?, y)),
        None if let (Some(indices), &[(1..)]) = (x.slice::<i64>(), y.shape()) => {
            for_kind!(y.kind(), T => atoms_at::<T>(indices, x.shape(), y))
        }
        None => from_within(x, y, 0),
    }
}

/// The atoms at some places in the ravel of an array that has atoms.
#[inline(never)]
fn atoms_at<T: Convert>(places: &[i64], shape: &[usize], y: &Noun) -> Result<Noun> {
    let atoms = y.atoms::<T>()?;
    build(shape, |output| match gather(output, &atoms, places, 1)? {
        true => Ok(()),
        false => places.iter().try_for_each(|&place| resolve_index(place, atoms.len()).map(drop)),
    })
}

/// What the contents of one box select.
pub fn from_boxed(index: &Noun, y: &Noun) -> Result<Noun> {
    let selection = Selection::new(index, y.shape(), Argument::Left)?;
    let (lengths, cell) = y.shape().split_at(selection.axes);
    if let Some(number) = selection.cells.as_integer() {
        return y.part((number as usize).wrapping_mul(product(cell)), cell);
    }
    let shape = selection.shape(y.shape());
    let selected = cells(y, &selection.cells.atoms()?, product(lengths), product(cell), &shape)?;
    selected.map_or_else(|| Noun::of_fill(y.kind(), &shape), Ok)
}

/// The items at unboxed indices, in each cell of `y` after this many leading axes.
pub fn from_within(x: &Noun, y: &Noun, frame: usize) -> Result<Noun> {
    let (outer, cell) = y.shape().split_at(frame);
    let (&length, item) = cell.split_first().unwrap_or((&1, &[]));
    if let (Some(index), [_, ..]) = (x.as_integer(), cell) {
        let place = resolve_index(index, length)?;
        return match item {
            [] if !y.is_empty() => for_kind!(y.kind(), T => {
                column::<T>(y, outer, place)
            }),
            _ => View::of(y).pick(frame, place).to_noun(),
        };
    }
    let shape = joined([outer, x.shape(), item]);
    let mut room = None;
    let indices = x.read(&mut room).map_or_else(|| x.atoms(), |indices| Ok(indices.into()))?;
    match cells(y, &indices, length, product(item), &shape)? {
        Some(selected) => Ok(selected),
        None => Selection::items(x, cell).and_then(|_| Noun::of_fill(y.kind(), &shape)),
    }
}

/// One atom of each row.
#[inline(never)]
fn column<T: Convert>(y: &Noun, frame: &[usize], place: usize) -> Result<Noun> {
    let (atoms, width) = (y.atoms::<T>()?, y.shape()[frame.len()]);
    build(frame, |output| {
        every_nth(output, &atoms[place..], width);
        Ok(())
    })
}

/// The cells of `size` atoms at these indices, in each run of `length` cells of `y`. There is no
/// result if `y` is empty or an index is out of range.
fn cells(
    y: &Noun,
    indices: &[i64],
    length: usize,
    size: usize,
    shape: &[usize],
) -> Result<Option<Noun>> {
    atom_count(shape)?;
    if y.is_empty() {
        return Ok(None);
    }
    let selected = for_kind!(y.kind(), T => build::<T>(shape, |output| {
        let atoms = y.atoms::<T>()?;
        if const { <T as Element>::KIND.is_common() } && size == 1 && length < atoms.len() {
            return gather_columns(output, &atoms, indices, length);
        }
        for run in atoms.chunks(length * size) {
            if !gather(output, run, indices, size)? {
                return Err(Cause::OutOfRange { index: 0, length }.into());
            }
        }
        Ok(())
    }));
    match selected {
        Err(error) if matches!(error.cause(), Cause::OutOfRange { .. }) => Ok(None),
        selected => selected.map(Some),
    }
}

/// Selects from each cell of `y` with its own cell of `x`. Both have this many leading axes in
/// common, and neither is empty. There is no result if an index is out of range.
pub fn from_each(x: &Noun, y: &Noun, frame: usize) -> Result<Option<Noun>> {
    let (cell, indices) = (&y.shape()[frame..], x.atoms::<i64>()?);
    let item = cell.get(1..).unwrap_or(&[]);
    let shape = joined([x.shape(), item]);
    let (lists, size) = (indices.chunks(product(&x.shape()[frame..])), product(item));
    for_kind!(y.kind(), T => {
        let (mut output, atoms) = (allocate::<T>(atom_count(&shape)?)?, y.atoms::<T>()?);
        for (cell, indices) in atoms.chunks(product(cell)).zip(lists) {
            if !gather(&mut output, cell, indices, size)? {
                return Ok(None);
            }
        }
        Ok(Some(Noun::new(&shape, output)))
    })
}
