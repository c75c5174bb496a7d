//! Keeping what a mask picks. Masks are often unpredictable, so the loops do not branch on them.
//!
//! A mask is read as the bits of words, and each 1 is found by counting zeros. That takes time for
//! each atom that is kept. Where many are, and the processor can, `lanes.rs` moves several at once.

#[cfg(target_arch = "x86_64")]
mod lanes;
#[cfg(not(target_arch = "x86_64"))]
mod lanes {
    use super::{BLOCK, Lanes};

    pub fn available() -> &'static [Lanes] {
        &[Lanes::Narrow, Lanes::Wide][..0]
    }

    pub fn compress<T>(_: Lanes, _: &mut Vec<T>, _: &[[bool; BLOCK]], _: &[T]) -> usize {
        0
    }

    pub fn places(_: Lanes, _: &mut Vec<i64>, _: &[[bool; BLOCK]]) -> usize {
        0
    }
}

use bytemuck::Pod;
use multiversion::multiversion;

use crate::array::{allocate, extend};
use crate::error::Result;

/// Masks are read this many at a time, as the bits of a word.
const BLOCK: usize = 64;

/// Vector registers of 32 bytes, or of 64.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lanes {
    Narrow,
    Wide,
}

#[inline]
pub fn count_ones(mask: &[bool]) -> usize {
    if mask.len() < BLOCK {
        return mask.iter().fold(0, |count, &bit| count + u8::from(bit)).into();
    }
    count_many(mask)
}

/// Words are added up until a byte might overflow.
#[multiversion(targets("x86_64+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn count_many(mask: &[bool]) -> usize {
    const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
    let (words, rest) = bytemuck::cast_slice::<bool, u8>(mask).as_chunks::<8>();
    let mut count = rest.iter().map(|&bit| usize::from(bit)).sum();
    for run in words.chunks(224) {
        let mut bytes = 0;
        for &word in run {
            bytes += u64::from_le_bytes(word);
        }
        let pairs = (bytes & EVEN) + (bytes >> 8 & EVEN);
        count += (pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48) as usize;
    }
    count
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
    compress_in(best_lanes(mask, count), output, mask, atoms);
}

fn compress_in<T: Pod>(lanes: Option<Lanes>, output: &mut Vec<T>, mask: &[bool], atoms: &[T]) {
    let done = BLOCK * lanes.map_or(0, |it| lanes::compress(it, output, mask.as_chunks().0, atoms));
    compress(output, &mask[done..], &atoms[done..], 1);
}

/// Appends the places of the `count` 1s of a mask.
pub fn places_of_ones(output: &mut Vec<i64>, mask: &[bool], count: usize) {
    places_in(best_lanes(mask, count), output, mask);
}

/// The same as a list of their own, with room for one more.
pub fn places(mask: &[bool]) -> Result<Vec<usize>> {
    let count = count_ones(mask);
    let mut places = allocate(count + 1)?;
    places_of_ones(&mut places, mask, count);
    Ok(places.into_iter().map(|place| place as usize).collect())
}

fn places_in(lanes: Option<Lanes>, output: &mut Vec<i64>, mask: &[bool]) {
    let done = BLOCK * lanes.map_or(0, |it| lanes::places(it, output, mask.as_chunks().0));
    pick_ones(output, &mask[done..], |place| (done + place) as i64);
}

/// The registers to use, if so many atoms are kept that they pay.
fn best_lanes(mask: &[bool], count: usize) -> Option<Lanes> {
    let lanes = *(count > 2 * BLOCK).then(lanes::available)?.last()?;
    (count > mask.len() / if lanes == Lanes::Wide { 48 } else { 10 }).then_some(lanes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn keeps_what_a_filter_does(words in prop::collection::vec(any::<i64>(), 0..2000), density in 0..=16_i64, spare in 0..200_usize) {
            let mask: Vec<bool> = words.iter().map(|word| (word >> 20) & 15 < density).collect();
            let bytes: Vec<u8> = words.iter().map(|&word| word as u8).collect();
            let wanted: Vec<usize> = (0..mask.len()).filter(|&place| mask[place]).collect();
            prop_assert_eq!(count_ones(&mask), wanted.len());
            for lanes in lanes::available().iter().copied().map(Some).chain([None]) {
                let room = wanted.len() + spare;
                let (mut places, mut kept_words) = (Vec::with_capacity(room), Vec::with_capacity(room));
                let mut kept_bytes = Vec::with_capacity(room);
                places_in(lanes, &mut places, &mask);
                compress_in(lanes, &mut kept_words, &mask, &words);
                compress_in(lanes, &mut kept_bytes, &mask, &bytes);
                prop_assert!(places.into_iter().eq(wanted.iter().map(|&place| place as i64)));
                prop_assert!(kept_words.into_iter().eq(wanted.iter().map(|&place| words[place])));
                prop_assert!(kept_bytes.into_iter().eq(wanted.iter().map(|&place| bytes[place])));
            }
        }
    }
}
