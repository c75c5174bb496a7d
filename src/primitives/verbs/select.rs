//! Selecting cells by index.

use super::selection::{Selection, cell_number};
use crate::array::{View, allocate, atom_count, map_cells, product, resolve_index};
use crate::error::{Argument, Result};
use crate::kernels::gather::{gather, stray_index};
use crate::noun::{Kind, Noun, Shape, for_kind};

/// `x { y`
pub fn from(x: &Noun, y: &Noun) -> Result<Noun> {
    if let Some(index) = x.as_integer() {
        return y.part(resolve_index(index, y.tally())? * y.item_size(), y.item_shape());
    }
    match x.slice::<Noun>() {
        Some([index]) if x.rank() == 0 => from_boxed(index, y),
        Some([_, ..]) => map_cells(x, 0, &mut |x| from_boxed(&x.scalar()?, y)),
        _ => from_within(x, y, 0),
    }
}

/// The items at unboxed indices, in each cell of `y` after this many leading axes.
pub fn from_within(x: &Noun, y: &Noun, frame: usize) -> Result<Noun> {
    let (outer, cell) = y.shape().split_at(frame);
    let (&length, item) = cell.split_first().unwrap_or((&1, &[]));
    if let (Some(index), [_, ..]) = (x.as_integer(), cell) {
        return View::of(y).pick(frame, resolve_index(index, length)?).to_noun();
    }
    let shape: Shape = outer.iter().chain(x.shape()).chain(item).copied().collect();
    let indices = x.atoms::<i64>()?;
    let selected = cells(y, &indices, length, product(item), &shape)?;
    if selected.is_none() {
        stray_index(&indices, length).map(|index| resolve_index(index, length)).transpose()?;
    }
    selected.map_or_else(|| Noun::of_fill(y.kind(), &shape), Ok)
}

/// What the contents of one box select.
pub fn from_boxed(index: &Noun, y: &Noun) -> Result<Noun> {
    if index.rank() <= 1 && index.kind() != Kind::Boxed && index.len() <= y.rank() {
        let (lengths, cell) = y.shape().split_at(index.len());
        return y.part(cell_number(&index.atoms()?, lengths)?.wrapping_mul(product(cell)), cell);
    }
    let selection = Selection::new(index, y.shape(), Argument::Left)?;
    let (lengths, cell) = y.shape().split_at(selection.axes);
    let shape = selection.shape(y.shape());
    let selected = cells(y, &selection.cells, product(lengths), product(cell), &shape)?;
    selected.map_or_else(|| Noun::of_fill(y.kind(), &shape), Ok)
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
    let count = atom_count(shape)?;
    if y.is_empty() {
        return Ok(None);
    }
    for_kind!(y.kind(), T => {
           let mut output = allocate::<T>(count)?;
           let atoms = y.atoms::<T>()?;
    let mut runs = atoms.chunks(length * size);
           let is_in_range = runs.all(|run| gather(&mut output, run, indices, size));
           Ok(is_in_range.then(|| Noun::new(shape, output)))
       })
}
