//! Picking cells out of a slice by their indices, which count from the end if negative.

#[inline(always)]
fn place(index: i64, length: usize) -> usize {
    (if index < 0 { index.wrapping_add(length as i64) } else { index }) as usize
}

/// The first index that names none of this many cells.
pub fn stray_index(indices: &[i64], length: usize) -> Option<i64> {
    indices.iter().copied().find(|&index| place(index, length) >= length)
}

/// Appends the cells of `size` atoms at these indices, and says whether all were in range. There
/// must be some atoms.
pub fn gather<T: Clone>(output: &mut Vec<T>, atoms: &[T], indices: &[i64], size: usize) -> bool {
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
    let length = atoms.len() / size;
    for place in indices.iter().map(|&index| place(index, length)) {
        if place >= length {
            return false;
        }
        output.extend_from_slice(&atoms[place * size..][..size]);
    }
    true
}
