//! Keeping what a mask picks. Masks are often unpredictable, so the loops do not branch on them.

use crate::array::extend;

/// Masks are read this many at a time, as the bits of a word.
const BLOCK: usize = 64;

pub fn count_ones(mask: &[bool]) -> usize {
    // Sums of bytes vectorise well, and these cannot overflow.
    let count = |run: &[bool]| run.iter().fold(0_u8, |sum, &bit| sum.wrapping_add(bit.into()));
    mask.chunks(224).map(|run| usize::from(count(run))).sum()
}

/// Up to 64 Booleans as bits, the first one lowest.
#[inline(always)]
fn pack(block: &[bool]) -> u64 {
    let (eights, rest) = bytemuck::cast_slice::<bool, u8>(block).as_chunks::<8>();
    // The product moves the low bit of each byte into the top byte.
    let byte =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let last = rest.iter().rev().fold(0, |bits, &bit| bits << 1 | u64::from(bit));
    eights.iter().rev().fold(last, |bits, eight| bits << 8 | byte(eight))
}

/// Appends `pick(place)` for the place of each 1 in the mask.
#[inline(always)]
pub fn pick_ones<T>(output: &mut Vec<T>, mask: &[bool], pick: impl Fn(usize) -> T) {
    for (start, block) in (0..).step_by(BLOCK).zip(mask.chunks(BLOCK)) {
        output.extend(ones(pack(block)).map(|place| pick(start + place)));
    }
}

/// The places of the 1s in a word, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl ExactSizeIterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros() as usize;
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Appends the cells of `size` atoms that the mask picks.
pub fn compress<T: Clone>(output: &mut Vec<T>, mask: &[bool], atoms: &[T], size: usize) {
    if size == 1 {
        return pick_ones(output, mask, |place| atoms[place].clone());
    }
    for (cell, _) in atoms.chunks(size).zip(mask).filter(|&(_, &is_picked)| is_picked) {
        extend(output, cell);
    }
}
