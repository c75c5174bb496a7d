//! Keeping what a mask picks. Masks are often unpredictable, so the loops do not branch on them.
//!
//! A mask is read as the bits of words, and each 1 is found by counting zeros. That takes time for
//! each atom that is kept. Where many are, and the processor can, `lanes.rs` moves several at once.

#[cfg(target_arch = "x86_64")]
mod lanes;
#[cfg(not(target_arch = "x86_64"))]
mod lanes {
    pub fn compress<T, M>(_: &mut Vec<T>, _: &[M], _: &[T]) -> bool {
        false
    }

    pub fn places<M>(_: &mut Vec<i64>, _: &[M]) -> bool {
        false
    }
}

use bytemuck::Pod;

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
    for (cells, block) in atoms.chunks(size.saturating_mul(BLOCK)).zip(mask.chunks(BLOCK)) {
        ones(pack(block)).for_each(|place| extend(output, &cells[place * size..][..size]));
    }
}

/// [`compress`] for a list of bytes or of words, of which `count` are kept.
pub fn compress_plain<T: Pod>(output: &mut Vec<T>, mask: &[bool], atoms: &[T], count: usize) {
    let done = in_lanes(count, mask, |blocks| lanes::compress(output, blocks, atoms));
    compress(output, &mask[done..], &atoms[done..], 1);
}

/// Appends the places of the `count` 1s of a mask.
pub fn places_of_ones(output: &mut Vec<i64>, mask: &[bool], count: usize) {
    let done = in_lanes(count, mask, |blocks| lanes::places(output, blocks));
    pick_ones(output, &mask[done..], |place| (done + place) as i64);
}

/// How much of a mask has been dealt with in vector registers, by `work`, which says if it could.
fn in_lanes(count: usize, mask: &[bool], work: impl FnOnce(&[[bool; BLOCK]]) -> bool) -> usize {
    let blocks = mask.as_chunks().0;
    let is_dense = count > mask.len() / 6 && !blocks.is_empty();
    if is_dense && work(blocks) { blocks.len() * BLOCK } else { 0 }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn keeps_what_a_filter_does(words in prop::collection::vec(any::<i64>(), 0..700), density in 0..=16_i64) {
            let mask: Vec<bool> = words.iter().map(|word| (word >> 20) & 15 < density).collect();
            let bytes: Vec<u8> = words.iter().map(|&word| word as u8).collect();
            let wanted: Vec<usize> = (0..mask.len()).filter(|&place| mask[place]).collect();
            prop_assert_eq!(count_ones(&mask), wanted.len());
            let (mut places, mut kept_words, mut kept_bytes) = (vec![], vec![], vec![]);
            places_of_ones(&mut places, &mask, wanted.len());
            compress_plain(&mut kept_words, &mask, &words, wanted.len());
            compress_plain(&mut kept_bytes, &mask, &bytes, wanted.len());
            prop_assert!(places.into_iter().eq(wanted.iter().map(|&place| place as i64)));
            prop_assert!(kept_words.into_iter().eq(wanted.iter().map(|&place| words[place])));
            prop_assert!(kept_bytes.into_iter().eq(wanted.iter().map(|&place| bytes[place])));
        }
    }
}
