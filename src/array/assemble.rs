//! Making one array of many results, with fill where their shapes differ.

use super::{Convert, allocate, atom_count, pad, product, reserve, try_collect};
use crate::error::{Cause, Result};
use crate::limits;
use crate::noun::{Kind, Noun, Shape, for_kind};

/// Gathers results one at a time. While they have one shape and type they go straight into one
/// buffer, so that nothing is kept for each.
pub struct Assembly {
    /// How many results to make room for.
    expected: usize,
    /// The leading results that are alike, as the items of an array.
    alike: Option<Noun>,
    /// The first result that is different, and all after it.
    rest: Vec<Noun>,
}

impl Assembly {
    /// `expected` is the number of results, or 0 if that is not known.
    pub fn new(expected: usize) -> Assembly {
        Assembly { expected, alike: None, rest: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.alike.as_ref().map_or(0, Noun::tally) + self.rest.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn push(&mut self, result: Noun) -> Result<()> {
        limits::poll()?;
        if self.rest.is_empty() && for_kind!(result.kind(), T => self.push_alike::<T>(&result)?) {
            return Ok(());
        }
        reserve(&mut self.rest, 1)?;
        self.rest.push(result);
        Ok(())
    }

    #[inline]
    fn push_alike<T: Convert>(&mut self, result: &Noun) -> Result<bool> {
        let Some(atoms) = result.slice::<T>() else { return Ok(false) };
        let alike = match &mut self.alike {
            Some(alike) => alike,
            none => {
                let room = allocate::<T>(self.expected.saturating_mul(atoms.len()))?;
                none.insert(Noun::new(&joined(&[0], result.shape()), room))
            }
        };
        let fits = alike.item_shape().iter().eq(result.shape());
        Ok(fits && alike.grow(1, atoms, |buffer, more| reserve(buffer, more).is_ok()))
    }

    /// The results in a frame that holds as many as there are.
    pub fn finish(self, frame: &[usize]) -> Result<Noun> {
        let Some(alike) = self.alike else { return assemble(frame, &self.rest, None) };
        if self.rest.is_empty() {
            let shape = joined(frame, alike.item_shape());
            return alike.reshaped(&shape);
        }
        let mut results = try_collect((0..alike.tally()).map(|index| alike.item(index)))?;
        reserve(&mut results, self.rest.len())?;
        results.extend(self.rest);
        assemble(frame, &results, None)
    }

    /// The results as the items of an array.
    pub fn finish_list(self) -> Result<Noun> {
        let frame = [self.len()];
        self.finish(&frame)
    }
}

#[inline]
pub(super) fn joined(frame: &[usize], cell: &[usize]) -> Shape {
    frame.iter().chain(cell).copied().collect()
}

/// One array with these cells in this frame, padded with `fill` or else with the usual fill.
pub fn assemble(frame: &[usize], cells: &[Noun], fill: Option<&Noun>) -> Result<Noun> {
    let rank = cells.iter().map(Noun::rank).max().unwrap_or(0);
    let mut cell_shape = Shape::from_elem(0, rank);
    for cell in cells {
        let missing = rank - cell.rank();
        for (axis, length) in cell_shape.iter_mut().enumerate() {
            *length = (*length).max(axis.checked_sub(missing).map_or(1, |axis| cell.shape()[axis]));
        }
    }
    let size = product(&cell_shape);
    let fill = fill.filter(|_| cells.iter().any(|cell| cell.len() < size));
    let shape = joined(frame, &cell_shape);
    let count = atom_count(&shape)?;
    for_kind!(common_kind(cells.iter().chain(fill))?, T => {
        let fill = fill_atom::<T>(fill)?;
        let mut atoms = allocate::<T>(count)?;
        for cell in cells {
            pad_into(&mut atoms, &cell.atoms::<T>()?, cell.shape(), &cell_shape, &fill)?;
        }
        Ok(Noun::new(&shape, atoms))
    })
}

/// The type of an array made of these nouns. Empty ones count only if all are empty.
pub fn common_kind<'a>(nouns: impl IntoIterator<Item = &'a Noun>) -> Result<Kind> {
    let (mut of_filled, mut of_empty) = (None::<Kind>, Kind::Boolean);
    for noun in nouns {
        let kind = noun.kind();
        match of_filled {
            Some(so_far) if so_far == kind => {}
            _ if noun.is_empty() => of_empty = of_empty.max(kind),
            Some(so_far) => {
                of_filled = Some(so_far.join(kind).ok_or_else(|| Cause::Mixed(so_far, kind))?)
            }
            None => of_filled = Some(kind),
        }
    }
    Ok(of_filled.unwrap_or(of_empty))
}

/// The fill that `!.` gave, or else the usual one.
pub fn fill_atom<T: Convert>(fill: Option<&Noun>) -> Result<T> {
    fill.filter(|fill| !fill.is_empty()).map_or_else(|| Ok(T::fill()), Noun::scalar)
}

/// Appends an array of `shape`, padded to `target`, which is at least as long on every axis and
/// may have more leading ones.
pub fn pad_into<T: Clone>(
    output: &mut Vec<T>,
    atoms: &[T],
    shape: &[usize],
    target: &[usize],
    fill: &T,
) -> Result<()> {
    let end = output.len() + product(target);
    let target = &target[target.len() - shape.len()..];
    if shape.len() <= 1 || shape[1..] == target[1..] {
        output.extend_from_slice(atoms);
    } else if !atoms.is_empty() {
        for item in atoms.chunks(atoms.len() / shape[0]) {
            pad_into(output, item, &shape[1..], &target[1..], fill)?;
        }
    }
    pad(output, end - output.len(), fill)
}
