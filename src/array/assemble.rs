//! Making one array of many results, with fill where their shapes differ.

use std::mem::take;

use super::sparse_cells::assemble_sparse;
use super::{Convert, allocate, atom_count, extend, pad, product, reserve, try_collect};
use crate::error::{Cause, Result};
use crate::limits;
use crate::noun::{Atom, Buffer, Kind, Noun, Shape, Stored, for_kind, joined};

/// Gathers results one at a time. While they have one shape and type they go straight into one
/// buffer, so that nothing is kept for each.
pub struct Assembly {
    /// How many results to make room for.
    expected: usize,
    /// The atoms of the leading results that are alike, how many those are, and their shape.
    atoms: Buffer,
    alike: usize,
    cell: Shape,
    /// The first result that is different, and all after it.
    rest: Vec<Noun>,
}

impl Assembly {
    /// `expected` is the number of results, or 0 if that is not known.
    pub fn new(expected: usize) -> Assembly {
        let atoms = Buffer::Boolean(Vec::new());
        Assembly { expected, atoms, alike: 0, cell: Shape::new(), rest: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.alike + self.rest.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn push(&mut self, result: Noun) -> Result<()> {
        limits::poll()?;
        fn push_atom<T>(atoms: &mut Vec<T>, atom: T) -> bool {
            (atoms.len() < atoms.capacity()).then(|| atoms.push(atom)).is_some()
        }
        let is_pushed = match (result.as_atom(), &mut self.atoms) {
            _ if !self.cell.is_empty() || !self.rest.is_empty() => false,
            (Some(Atom::Integer(integer)), Buffer::Integer(atoms)) => push_atom(atoms, integer),
            (Some(Atom::Boolean(bit)), Buffer::Boolean(atoms)) => push_atom(atoms, bit),
            (Some(Atom::Float(float)), Buffer::Float(atoms)) => push_atom(atoms, float),
            (Some(Atom::Character(byte)), Buffer::Character(atoms)) => push_atom(atoms, byte),
            // Integers hold Booleans, as they would after all had been gathered.
            (Some(Atom::Boolean(bit)), Buffer::Integer(atoms)) => push_atom(atoms, bit.into()),
            _ => false,
        };
        self.alike += usize::from(is_pushed);
        if is_pushed { Ok(()) } else { self.push_any(result) }
    }

    fn push_any(&mut self, mut result: Noun) -> Result<()> {
        // A mixture of Booleans and integers is common, and need not be kept apart.
        if self.alike > 0
            && self.rest.is_empty()
            && !result.is_empty()
            && result.shape().iter().eq(&self.cell)
        {
            match (result.kind(), &self.atoms) {
                _ if result.is_sparse() => {}
                (Kind::Boolean, Buffer::Integer(_)) => result = result.to_kind(Kind::Integer)?,
                (Kind::Integer, Buffer::Boolean(bits)) => {
                    let mut integers =
                        allocate(self.expected.saturating_mul(result.len()).max(bits.len()))?;
                    integers.extend(bits.iter().map(|&bit| i64::from(bit)));
                    self.atoms = Buffer::Integer(integers);
                }
                _ => {}
            }
        }
        if self.rest.is_empty() && for_kind!(result.kind(), T => self.push_alike::<T>(&result)?) {
            self.alike += 1;
            return Ok(());
        }
        reserve(&mut self.rest, 1)?;
        self.rest.push(result);
        Ok(())
    }

    #[inline(always)]
    fn push_alike<T: Convert>(&mut self, result: &Noun) -> Result<bool> {
        let Some(more) = result.slice::<T>() else { return Ok(false) };
        if self.alike == 0 {
            self.start::<T>(result)?;
        }
        let fits = self.cell.iter().eq(result.shape());
        let Some(atoms) = T::stored_mut(&mut self.atoms).filter(|_| fits) else { return Ok(false) };
        reserve(atoms, more.len())?;
        extend(atoms, more);
        Ok(true)
    }

    #[inline(never)]
    fn start<T: Convert>(&mut self, first: &Noun) -> Result<()> {
        self.atoms = T::store(allocate(self.expected.saturating_mul(first.len()))?);
        self.cell = joined([first.shape()]);
        Ok(())
    }

    /// The results in a frame that holds as many as there are.
    pub fn finish(self, frame: &[usize]) -> Result<Noun> {
        self.finish_nested(frame, 0)
    }

    /// The same, where each result starts with an inner frame of so many axes. One of a lower rank
    /// than the others gains axes after that frame, so that the two frames fill as one.
    pub fn finish_nested(mut self, frame: &[usize], inner_frame: usize) -> Result<Noun> {
        if self.alike == 0 {
            return assemble(frame, &self.rest, None);
        }
        let leading = [self.alike];
        let shape = joined([if self.rest.is_empty() { frame } else { &leading }, &self.cell]);
        atom_count(&shape)?;
        let alike = for_kind!(self.atoms.kind(), T => {
            Noun::new(&shape, <T>::stored_mut(&mut self.atoms).map(take).unwrap_or_default())
        });
        if self.rest.is_empty() {
            return Ok(alike);
        }
        let mut results = try_collect((0..self.alike).map(|index| alike.item(index)))?;
        reserve(&mut results, self.rest.len())?;
        results.extend(self.rest);
        let rank = results.iter().map(Noun::rank).max().unwrap_or(0);
        for result in results.iter_mut().filter(|result| inner_frame > 0 && result.rank() < rank) {
            let (inner, cell) = result.shape().split_at(inner_frame.min(result.rank()));
            let shape = joined([inner, &vec![1; rank - result.rank()], cell]);
            *result = result.dense()?.reshaped(&shape)?;
        }
        assemble(frame, &results, None)
    }

    /// The results as the items of an array.
    pub fn finish_list(self) -> Result<Noun> {
        let frame = [self.len()];
        self.finish(&frame)
    }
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
    if let Some(sparse) = assemble_sparse(frame, cells, &cell_shape)? {
        return Ok(sparse);
    }
    let size = product(&cell_shape);
    let fill = fill.filter(|_| cells.iter().any(|cell| cell.len() < size));
    let shape = joined([frame, &cell_shape]);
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
        extend(output, atoms);
    } else if !atoms.is_empty() {
        for item in atoms.chunks(atoms.len() / shape[0]) {
            pad_into(output, item, &shape[1..], &target[1..], fill)?;
        }
    }
    pad(output, end - output.len(), fill)
}
