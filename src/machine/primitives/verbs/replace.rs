//! Replacing some cells of an array, in place when nothing else can see it.

use super::boxes::open;
use super::selection::{Selection, atom_places, step_down};
use crate::array::{common_kind, list, product, resolve_index};
use crate::error::{Argument, Error, Result};
use crate::kernels::gather::scatter;
use crate::limits;
use crate::noun::{Kind, Noun, for_kind};

/// `x m} y`
pub fn replace(x: &Noun, m: &Noun, mut y: Noun) -> Result<Noun> {
    let mut attempt = || {
        // A long array is not copied until the indices are known to be good.
        let is_copied =
            !y.is_unshared() && y.len() <= 256 && y.kind() == x.kind() && !y.is_sparse();
        if is_copied || !replace_in_place(x, m, &mut y)? {
            y = private_copy(&y, x)?;
            replace_in_place(x, m, &mut y)?;
        }
        Ok(())
    };
    match attempt() {
        Ok(()) => Ok(y),
        Err(error) => Err(Error::given(error, Some(x), &y)),
    }
}

/// Makes `y` into `x m} y` if its buffer can be written and can hold `x`, and says whether it did.
/// It changes nothing if it fails.
pub fn replace_in_place(x: &Noun, m: &Noun, y: &mut Noun) -> Result<bool> {
    if y.is_sparse() {
        return Ok(false);
    }
    if x.rank() == 0
        && let Some(place) = lone_place(m, y.shape())
        && replace_atom(x, place, y).is_some()
    {
        return Ok(true);
    }
    if let Some(index) = m.as_integer()
        && y.rank() > 1
        && x.shape().iter().eq(y.item_shape())
        && replace_item(x, resolve_index(index, y.tally())?, y).is_some()
    {
        return Ok(true);
    }
    let selection = amended(m, y.shape())?;
    if x.rank() > 0 {
        check_fit(x, &selection.shape(y.shape()))?;
    }
    if y.is_empty() || selection.cells.is_empty() {
        return Ok(true);
    }
    let kind = y.kind();
    if common_kind([x, &*y])? != kind {
        return Ok(false);
    }
    if y.rank() == 0 {
        *y = x.atom_at(x.len() - 1)?.to_kind(kind)?;
        return Ok(true);
    }
    let (cells, size) = (selection.cells.atoms()?, product(&y.shape()[selection.axes..]));
    for_kind!(kind, T => {
        let Some(atoms) = y.slice_mut::<T>() else { return Ok(false) };
        let source = x.atoms()?;
        if kind.is_exact() {
            // Each copy of an exact number takes memory, and the writing cannot stop halfway.
            let (_, bytes) = limits::measure_space(|| source.to_vec());
            limits::afford(bytes.saturating_mul(cells.len().saturating_mul(size) / source.len()))?;
        }
        scatter(atoms, &cells, &source, size);
        Ok(true)
    })
}

/// The place in the ravel of the one atom that an index or a boxed list of them names.
#[inline]
fn lone_place(m: &Noun, shape: &[usize]) -> Option<usize> {
    match (m.as_integer(), shape) {
        (Some(index), &[length]) => resolve_index(index, length).ok(),
        _ => {
            let [indices] = m.slice::<Noun>().filter(|_| m.rank() == 0)? else { return None };
            step_down((0, 0), indices, shape)
                .filter(|&(_, axes)| axes == shape.len())
                .map(|(place, _)| place)
        }
    }
}

/// Writes one atom, unless `y` is shared or of another type.
#[inline]
pub fn replace_atom(x: &Noun, place: usize, y: &mut Noun) -> Option<()> {
    if let (Some(integer), Kind::Integer) = (x.as_integer(), y.kind()) {
        return y.slice_mut().map(|atoms| atoms[place] = integer);
    }
    for_kind!(x.kind(), T => y.slice_mut::<T>()?[place].clone_from(&x.slice::<T>()?[0]));
    Some(())
}

/// The same for an item.
fn replace_item(x: &Noun, place: usize, y: &mut Noun) -> Option<()> {
    for_kind!(x.kind(), T => y.slice_mut::<T>()?[place * x.len()..][..x.len()].clone_from_slice(x.slice()?));
    Some(())
}

/// A copy of `y` in a type that also holds `x`.
fn private_copy(y: &Noun, x: &Noun) -> Result<Noun> {
    match common_kind([x, y])? {
        kind if kind != y.kind() => y.to_kind(kind),
        _ => y.copy_of(0..y.len(), y.shape()),
    }
}

/// The cells that `m}` replaces in an array of this shape.
pub fn amended(m: &Noun, shape: &[usize]) -> Result<Selection> {
    match m.slice::<Noun>() {
        Some([index]) if m.rank() == 0 => Selection::new(index, shape, Argument::LeftOperand),
        None if m.rank() <= 1 => Selection::items(m, shape),
        Some([]) => Selection::items(m, shape),
        Some(boxes) if let Some(places) = atom_places(boxes, shape) => Ok(Selection {
            frame: m.shape().into(),
            axes: shape.len(),
            cells: list(places.into_iter())?,
        }),
        _ => Selection::scattered(&index_rows(m)?, shape, Argument::LeftOperand),
    }
}

/// The lists of indices in an array of boxes, as rows. Unboxed indices are rows already.
pub fn index_rows(m: &Noun) -> Result<Noun> {
    let Some(lists @ [first, ..]) = m.slice::<Noun>() else { return Ok(m.clone()) };
    if lists.iter().any(|list| list.has_boxes() || list.rank() > 1 || list.len() != first.len()) {
        let wanted = "one box of selectors, or boxes that each hold as many plain indices";
        return Err(Error::domain(Argument::LeftOperand, wanted));
    }
    open(m)?.reshaped(&[m.shape(), &[first.len()]].concat())
}

/// `x` is repeated to fill what is selected, so it must have the shape of a cell of that.
pub fn check_fit(x: &Noun, selected: &[usize]) -> Result<()> {
    const WANTED: &str = "shaped like what it replaces, or like a cell of that";
    match selected.ends_with(x.shape()) {
        true => Ok(()),
        false if x.rank() > selected.len() => Err(Error::rank(Argument::Left, WANTED)),
        false => Err(Error::length(Argument::Left, WANTED)),
    }
}
