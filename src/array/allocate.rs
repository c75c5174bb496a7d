//! The one way to get room for atoms: sizes are checked, and so is the memory budget.

use crate::error::{Cause, Result};
use crate::limits;
use crate::noun::{Element, Noun, append_all};

/// More atoms than any machine could address.
const MOST_ATOMS: usize = 1 << 47;
const MOST_AXES: usize = 63;
/// Requests below this many bytes are left to the running total that `limits::poll` watches.
const SMALL: usize = 4096;

/// How many atoms an array of this shape has, if there can be such an array.
#[inline]
pub fn atom_count(shape: &[usize]) -> Result<usize> {
    let count = product(shape);
    if count > MOST_ATOMS
        || shape.len() > MOST_AXES
        || shape.iter().any(|&axis| axis > i64::MAX as usize)
    {
        return Err(Cause::TooLarge.into());
    }
    Ok(count)
}

/// The product of some axes. It saturates, since the other axes of an empty array can be huge.
#[inline]
pub fn product(axes: &[usize]) -> usize {
    axes.iter().fold(1, |count, &axis| axis.saturating_mul(count))
}

/// An empty vector with room for this many atoms.
#[inline]
pub fn allocate<T>(count: usize) -> Result<Vec<T>> {
    if count.saturating_mul(size_of::<T>()) < SMALL {
        return Ok(Vec::with_capacity(count));
    }
    let mut atoms = Vec::new();
    reserve_exactly(&mut atoms, count)?;
    Ok(atoms)
}

/// An array of this shape, whose atoms `fill` puts in an empty vector that has room for them.
#[inline(always)]
pub fn build<T: Element>(
    shape: &[usize],
    fill: impl FnOnce(&mut Vec<T>) -> Result<()>,
) -> Result<Noun> {
    let count = match *shape {
        [count] => count,
        _ => atom_count(shape)?,
    };
    if shape.is_empty() || count >= SMALL / size_of::<T>() {
        return build_checked(shape, count, fill);
    }
    Noun::build(shape, count, fill)
}

/// An array of this shape, whose atoms come one by one.
#[inline(always)]
pub fn array_of<T: Element>(shape: &[usize], source: impl Iterator<Item = T>) -> Result<Noun> {
    build(shape, |atoms| {
        atoms.extend(source);
        Ok(())
    })
}

#[inline(always)]
pub fn list<T: Element>(source: impl ExactSizeIterator<Item = T>) -> Result<Noun> {
    build(&[source.len()], |atoms| {
        append_all(atoms, source, |atom| atom);
        Ok(())
    })
}

#[inline(never)]
fn build_checked<T: Element>(
    shape: &[usize],
    count: usize,
    fill: impl FnOnce(&mut Vec<T>) -> Result<()>,
) -> Result<Noun> {
    let mut atoms = allocate(count)?;
    fill(&mut atoms)?;
    Ok(Noun::new(shape, atoms))
}

/// Makes room for more atoms, with some to spare, so that growing by steps takes linear time.
#[inline]
pub fn reserve<T>(atoms: &mut Vec<T>, more: usize) -> Result<()> {
    if atoms.capacity() - atoms.len() >= more {
        return Ok(());
    }
    reserve_exactly(atoms, more.max(atoms.len()).max(4))
}

fn reserve_exactly<T>(atoms: &mut Vec<T>, more: usize) -> Result<()> {
    let count = atoms.len().saturating_add(more);
    if count > MOST_ATOMS {
        return Err(Cause::TooLarge.into());
    }
    let bytes = count * size_of::<T>();
    limits::poll()?;
    limits::afford(bytes)?;
    atoms.try_reserve_exact(more).map_err(|_| Cause::OutOfMemory { bytes: Some(bytes) }.into())
}

/// This many copies of an atom.
pub fn filled<T: Clone>(count: usize, atom: T) -> Result<Vec<T>> {
    let mut atoms = allocate(count)?;
    pad(&mut atoms, count, &atom)?;
    Ok(atoms)
}

/// How many atoms may be copied between polls. A copy of an exact number takes memory of its own,
/// which only a poll holds to the budget.
pub const fn copies_between_polls<T>() -> usize {
    if std::mem::needs_drop::<T>() { 16 } else { 1 << 22 }
}

/// Appends copies of an atom, for which there is room.
#[inline]
pub fn pad<T: Clone>(atoms: &mut Vec<T>, mut count: usize, atom: &T) -> Result<()> {
    let batch = copies_between_polls::<T>();
    while count > batch {
        limits::poll()?;
        atoms.resize(atoms.len() + batch, atom.clone());
        count -= batch;
    }
    append_all(atoms, 0..count, |_| atom.clone());
    if std::mem::needs_drop::<T>() { limits::poll() } else { Ok(()) }
}

/// Appends a run of atoms. One atom is not worth a call, and the processor's string instruction,
/// which a long copy would use, is slow on data that is in the cache.
#[inline(always)]
pub fn extend<T: Clone>(atoms: &mut Vec<T>, more: &[T]) {
    const SHORT: usize = 2048;
    const LONG: usize = 1 << 18;
    match more {
        [atom] => atoms.push(atom.clone()),
        [first, second] => append_all(atoms, [first, second].into_iter(), T::clone),
        _ if !(SHORT..LONG).contains(&size_of_val(more)) => atoms.extend_from_slice(more),
        _ => more.chunks(SHORT / size_of::<T>()).for_each(|run| atoms.extend_from_slice(run)),
    }
}

/// Gathers atoms whose number is known.
#[inline]
pub fn collect<T>(source: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut atoms = allocate(source.len())?;
    append_all(&mut atoms, source, |atom| atom);
    Ok(atoms)
}

/// Gathers atoms that each take work which can fail, or be interrupted.
#[inline]
pub fn try_collect<T>(source: impl ExactSizeIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut atoms = allocate(source.len())?;
    for atom in source {
        limits::poll()?;
        atoms.push(atom?);
    }
    Ok(atoms)
}
