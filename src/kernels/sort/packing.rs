//! Rows of small whole numbers as single words, which are equal and ordered as the rows are.

use super::radix::extremes;
use crate::array::{Convert, allocate, for_rows};
use crate::error::Result;
use crate::noun::Noun;

/// A word for each of the `count` rows of `size` atoms in these nouns, if their range leaves room.
pub fn pack_rows<T: Convert + Copy + Into<i64>>(
    nouns: &[&Noun],
    size: usize,
    count: usize,
) -> Result<Option<Vec<i64>>> {
    let arrays = nouns.iter().map(|noun| noun.atoms::<T>()).collect::<Result<Vec<_>>>()?;
    let (mut least, mut most, mut bits) = (i64::MAX, i64::MIN, 0);
    // A range that is too wide usually shows in the first block.
    for block in arrays.iter().flat_map(|atoms| atoms.chunks(1024)) {
        let (low, high) = extremes(block, T::into);
        (least, most) = (least.min(low), most.max(high));
        bits = u64::BITS - most.abs_diff(least).leading_zeros();
        if bits * size as u32 >= u64::BITS {
            return Ok(None);
        }
    }
    let pack = |row: &[T]| row.iter().fold(0, |word, &atom| word << bits | (atom.into() - least));
    let mut words = allocate(count)?;
    for atoms in &arrays {
        for_rows!(T, atoms, size, rows => words.extend(rows.map(pack)));
    }
    Ok(Some(words))
}
