//! Reading and writing cells of a slice by their indices, which count from the end if negative.
//!
//! Cells of up to four atoms are copied with no call. Longer ones are fetched some steps early, since
//! the call hides from the processor which is next.

use multiversion::multiversion;

use super::prefetch::prefetch;
use crate::array::{copies_between_polls, extend, resolve_index, try_collect};
use crate::error::Result;
use crate::limits;
use crate::noun::append_all;

/// A cell is fetched so many steps before it is copied.
const AHEAD: usize = 16;

#[inline(always)]
fn place(index: i64, length: usize) -> usize {
    (if index < 0 { index.wrapping_add(length as i64) } else { index }) as usize
}

/// The first index that names none of this many cells.
#[multiversion(targets("x86_64+avx2"))]
pub fn stray_index(indices: &[i64], length: usize) -> Option<i64> {
    let is_stray = |&index: &i64| place(index, length) >= length;
    // Looking at them all vectorises, and is quicker than stopping early for the rare stray.
    let mut signs = 0;
    for &index in indices {
        signs |= length as i64 - 1 - (index ^ (index >> 63));
    }
    if signs < 0 { indices.iter().copied().find(is_stray) } else { None }
}

/// Appends the cells of `size` atoms at these indices, and says whether all were in range. There
/// must be some atoms.
#[inline]
pub fn gather<T: Clone>(
    output: &mut Vec<T>,
    atoms: &[T],
    indices: &[i64],
    size: usize,
) -> Result<bool> {
    if size == 1 && indices.len() <= copies_between_polls::<T>() {
        return Ok(gather_batch(output, atoms, indices, 1));
    }
    for batch in indices.chunks(copies_between_polls::<T>().div_ceil(size)) {
        limits::poll()?;
        if !gather_batch(output, atoms, batch, size) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Appends the atoms at the same indices in each row, which are checked only once.
pub fn gather_columns<T: Clone>(
    output: &mut Vec<T>,
    atoms: &[T],
    indices: &[i64],
    width: usize,
) -> Result<()> {
    let places = try_collect(indices.iter().map(|&index| resolve_index(index, width)))?;
    for row in atoms.chunks_exact(width) {
        limits::poll()?;
        append_all(output, places.iter(), |&place| row[place].clone());
    }
    Ok(())
}

#[inline]
fn gather_batch<T: Clone>(output: &mut Vec<T>, atoms: &[T], indices: &[i64], size: usize) -> bool {
    let mut is_in_range = true;
    if size == 1 {
        // A stray index picks the first atom, so that the loop has no exit and no test for room.
        output.extend(indices.iter().map(|&index| {
            let atom = atoms.get(index as usize).or_else(|| atoms.get(place(index, atoms.len())));
            let stray = || {
                is_in_range = false;
                &atoms[0]
            };
            atom.unwrap_or_else(stray).clone()
        }));
        return is_in_range;
    }
    match size {
        2 => gather_rows::<T, 2>(output, atoms, indices),
        3 => gather_rows::<T, 3>(output, atoms, indices),
        4 => gather_rows::<T, 4>(output, atoms, indices),
        _ => gather_cells(output, atoms, indices, size),
    }
}

/// A copy whose length is a constant needs no call.
#[inline(always)]
fn gather_rows<T: Clone, const SIZE: usize>(
    output: &mut Vec<T>,
    atoms: &[T],
    indices: &[i64],
) -> bool {
    let rows = atoms.as_chunks::<SIZE>().0;
    let mut picked = indices.iter().map(|&index| rows.get(place(index, rows.len())));
    picked.all(|row| row.map(|row| output.extend_from_slice(row)).is_some())
}

fn gather_cells<T: Clone>(output: &mut Vec<T>, atoms: &[T], indices: &[i64], size: usize) -> bool {
    let length = atoms.len() / size;
    for (step, place) in indices.iter().map(|&index| place(index, length)).enumerate() {
        if place >= length {
            return false;
        }
        let later = indices.get(step + AHEAD).map(|&later| (later as usize).wrapping_mul(size));
        later.and_then(|later| atoms.get(later)).into_iter().for_each(prefetch);
        extend(output, &atoms[place * size..][..size]);
    }
    true
}

/// Writes cells of `size` atoms at these indices, which are in range. `source` is used round and
/// round, and is either some whole cells or a part that evenly divides one.
pub fn scatter<T: Clone>(atoms: &mut [T], indices: &[i64], source: &[T], size: usize) {
    let length = atoms.len() / size;
    let places = indices.iter().map(|&index| place(index, length));
    match source {
        [atom] if size == 1 => places.for_each(|place| atoms[place] = atom.clone()),
        [atom] => places.for_each(|place| atoms[place * size..][..size].fill(atom.clone())),
        _ if size == 1 => {
            places.zip(source.iter().cycle()).for_each(|(place, atom)| atoms[place] = atom.clone())
        }
        _ => {
            for (place, run) in places.zip(source.chunks(size).cycle()) {
                let cell = &mut atoms[place * size..][..size];
                cell.chunks_mut(run.len()).for_each(|part| part.clone_from_slice(run));
            }
        }
    }
}
