//! Sorting integers by distributing them on their leading bits.

use multiversion::multiversion;

use super::merge::insertion_sort;
use crate::array::filled;
use crate::error::Result;

/// So few integers are sorted by comparison.
const FEW: usize = 64;
/// So many integers fit in the cache, and are spread over more buckets than there are of them.
const CACHED: usize = 1 << 13;
/// More than that are first split by this many bits.
const SPLIT_BITS: u32 = 9;
/// A bucket this small is left to one last pass of insertion.
const NEARLY_SORTED: usize = 16;

/// The least and the greatest of the atoms' values.
#[multiversion(targets("x86_64+avx2"))]
pub fn extremes<T: Copy, F: Fn(T) -> i64>(atoms: &[T], value: F) -> (i64, i64) {
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    for &atom in atoms {
        (least, most) = (least.min(value(atom)), most.max(value(atom)));
    }
    (least, most)
}

/// Turns the size of each bucket into the place where it starts.
#[inline]
pub fn accumulate(sizes: &mut [u32]) {
    let mut start = 0;
    for size in sizes {
        start += std::mem::replace(size, start);
    }
}

pub fn sort_integers(integers: &mut [i64]) -> Result<()> {
    if integers.len() <= FEW || integers.len() > u32::MAX as usize {
        integers.sort_unstable();
    } else if integers.is_sorted_by(|one, next| one >= next) {
        integers.reverse();
    } else if !integers.is_sorted() {
        distribute(integers, &mut filled(integers.len(), 0)?)?;
    }
    Ok(())
}

fn distribute(integers: &mut [i64], spare: &mut [i64]) -> Result<()> {
    let count = integers.len();
    if count <= FEW {
        integers.sort_unstable();
        return Ok(());
    }
    let (least, most) = extremes(integers, |integer| integer);
    let span = most.abs_diff(least);
    let Some(top_bit) = span.checked_ilog2() else { return Ok(()) };
    let bits = if count <= CACHED { count.ilog2() + 2 } else { SPLIT_BITS };
    let shift = (top_bit + 1).saturating_sub(bits);
    let bucket = |integer: i64| (integer.wrapping_sub(least) as u64 >> shift) as usize;

    let mut places = filled(bucket(most) + 1, 0_u32)?;
    integers.iter().for_each(|&integer| places[bucket(integer)] += 1);
    let is_crowded = places.iter().fold(0, |bits, size| bits | size) as usize >= NEARLY_SORTED;
    accumulate(&mut places);
    for &integer in &*integers {
        let place = &mut places[bucket(integer)];
        spare[*place as usize] = integer;
        *place += 1;
    }
    integers.copy_from_slice(&spare[..count]);
    if shift == 0 {
        return Ok(());
    }
    if is_crowded {
        let mut start = 0;
        for end in places.into_iter().map(|end| end as usize) {
            if end - start >= NEARLY_SORTED {
                distribute(&mut integers[start..end], spare)?;
            }
            start = end;
        }
    }
    insertion_sort(integers, &|one, other| Ok(one < other))
}
