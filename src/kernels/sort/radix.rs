//! Sorting integers without branching on their order, which a processor cannot predict.
//!
//! A tiny list goes through a sorting network. A short one is ranked by counting, for each integer,
//! those below it. A longer one gets a radix sort on two leading digits, which together have a few
//! more bits than its length has. That leaves few integers out of order however wide they are, and
//! one pass mends those. A list too large for the cache is first split on its leading byte.

use multiversion::multiversion;

use crate::array::filled;
use crate::error::Result;
use crate::limits;

pub const TINY: usize = 8;
/// So few integers are ranked by counting.
pub const FEW: usize = 48;
/// So many integers fit in the cache.
const CACHED: usize = 1 << 20;
/// The two digits have about this many bits more than the length.
const EXTRA_BITS: u32 = 6;
const MOST_DIGIT_BITS: u32 = 12;
/// An integer that is this far from its place is in a crowd, which is sorted by itself.
const FAR: usize = 8;

/// The least and the greatest of the atoms' values.
#[multiversion(targets("x86_64+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn extremes<T: Copy, F: Fn(T) -> i64>(atoms: &[T], value: F) -> (i64, i64) {
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    for &atom in atoms {
        (least, most) = (least.min(value(atom)), most.max(value(atom)));
    }
    (least, most)
}

/// The place that a stable sort gives to each of a [`FEW`] integers.
#[multiversion(targets("x86_64+avx2"))]
pub fn ranks(integers: &[i64]) -> [u8; FEW] {
    const LANES: usize = 8;
    let (mut ranks, mut ties) = ([0; FEW], [0_u8; FEW]);
    for (block, ranks) in integers.chunks(LANES).zip(ranks.chunks_mut(LANES)) {
        let own: [i64; LANES] = std::array::from_fn(|lane| block[lane.min(block.len() - 1)]);
        let mut below = [0; LANES];
        for &other in integers {
            (0..LANES).for_each(|lane| below[lane] += usize::from(other < own[lane]));
        }
        for (rank, &below) in ranks.iter_mut().zip(&below[..block.len()]) {
            *rank = below as u8 + ties[below];
            ties[below] += 1;
        }
    }
    ranks
}

/// Copies entries into buckets of these sizes, in order, and leaves where each bucket ends.
#[inline(always)]
pub fn distribute(
    entries: impl Iterator<Item = (usize, i64)>,
    sizes: &mut [u32],
    output: &mut [i64],
) {
    let mut start = 0;
    sizes.iter_mut().for_each(|size| start += std::mem::replace(size, start));
    for (bucket, entry) in entries {
        let place = sizes[bucket];
        sizes[bucket] = place + 1;
        output[place as usize] = entry;
    }
}

/// Sorts at most [`TINY`] integers in the processor's registers, by exchanging neighbours.
#[inline(always)]
pub fn sort_tiny(integers: &mut [i64]) {
    #[inline(always)]
    fn network<const COUNT: usize>(integers: &mut [i64]) {
        let mut held: [i64; COUNT] =
            std::array::from_fn(|place| *integers.get(place).unwrap_or(&i64::MAX));
        for round in 0..COUNT {
            for pair in 0..COUNT / 2 {
                let left = 2 * pair + round % 2;
                if left + 1 < COUNT {
                    let (one, other) = (held[left], held[left + 1]);
                    (held[left], held[left + 1]) = (one.min(other), one.max(other));
                }
            }
        }
        (0..COUNT)
            .for_each(|place| integers.get_mut(place).into_iter().for_each(|it| *it = held[place]));
    }
    match integers.len() {
        ..=3 => network::<3>(integers),
        4 => network::<4>(integers),
        5 => network::<5>(integers),
        _ => network::<TINY>(integers),
    }
}

/// `spare` is working room, at least as long as `integers`.
pub fn sort_integers(integers: &mut [i64], spare: &mut [i64]) -> Result<()> {
    let (count, spare) = (integers.len(), &mut spare[..integers.len()]);
    if count <= TINY {
        sort_tiny(integers);
    } else if count <= FEW {
        spare.copy_from_slice(integers);
        for (&integer, rank) in spare.iter().zip(ranks(spare)) {
            integers[usize::from(rank)] = integer;
        }
    } else if count > u32::MAX as usize {
        integers.sort_unstable();
    } else if integers.is_sorted_by(|one, next| one >= next) {
        integers.reverse();
    } else if let Some(last) = integers.windows(2).position(|pair| pair[1] < pair[0]) {
        limits::poll()?;
        if count - last <= FAR {
            insert_tail(integers, last + 1);
            return Ok(());
        }
        let (least, most) = extremes(integers, |integer| integer);
        let bits = most.abs_diff(least).ilog2() + 1;
        let sort = if count > CACHED { split } else { sort_by_digits };
        sort(integers, spare, least, bits)?;
    }
    Ok(())
}

/// A queue that is kept in order has only its newest few out of place.
fn insert_tail(integers: &mut [i64], sorted: usize) {
    for end in sorted..integers.len() {
        let stray = integers[end];
        let place = integers[..end].partition_point(|&other| other <= stray);
        integers.copy_within(place..end, place + 1);
        integers[place] = stray;
    }
}

/// Each integer exceeds `least` by a number of this many bits.
fn split(integers: &mut [i64], spare: &mut [i64], least: i64, bits: u32) -> Result<()> {
    let shift = bits.saturating_sub(u8::BITS);
    let byte = |integer: i64| usize::from((integer.wrapping_sub(least) as u64 >> shift) as u8);
    let mut places = [0; 1 << u8::BITS];
    integers.iter().for_each(|&integer| places[byte(integer)] += 1);
    distribute(integers.iter().map(|&integer| (byte(integer), integer)), &mut places, spare);
    let mut start = 0;
    for end in places.map(|end| end as usize) {
        integers[start..end].copy_from_slice(&spare[start..end]);
        sort_integers(&mut integers[start..end], &mut spare[start..end])?;
        start = end;
    }
    Ok(())
}

fn sort_by_digits(integers: &mut [i64], spare: &mut [i64], least: i64, bits: u32) -> Result<()> {
    let width = (integers.len().ilog2() + EXTRA_BITS).min(bits).div_ceil(2).min(MOST_DIGIT_BITS);
    let shift = bits.saturating_sub(2 * width);
    let lead = move |integer: i64| (integer.wrapping_sub(least) as u64 >> shift) as usize;
    let low = move |integer| lead(integer) & ((1 << width) - 1);
    let high = move |integer| lead(integer) >> width;

    let mut sizes = filled(2 << width, 0)?;
    let (lows, highs) = sizes.split_at_mut(1 << width);
    for &integer in &*integers {
        lows[low(integer)] += 1;
        highs[high(integer)] += 1;
    }
    distribute(integers.iter().map(|&integer| (low(integer), integer)), lows, spare);
    distribute(spare.iter().map(|&integer| (high(integer), integer)), highs, integers);
    if shift == 0 { Ok(()) } else { mend(integers, spare, lead) }
}

/// Finishes sorting integers whose leading digits are in order.
fn mend(integers: &mut [i64], spare: &mut [i64], lead: impl Fn(i64) -> usize) -> Result<()> {
    let mut sorted = 0;
    while let Some(step) = integers[sorted..].windows(2).position(|pair| pair[1] < pair[0]) {
        sorted += step + 1;
        let (stray, mut place) = (integers[sorted], sorted);
        while place > 0 && stray < integers[place - 1] && sorted - place < FAR {
            integers.swap(place - 1, place);
            place -= 1;
        }
        if sorted - place == FAR {
            let is_alike = |&&other: &&i64| lead(other) == lead(stray);
            let start = place - integers[..place].iter().rev().take_while(is_alike).count();
            sorted += integers[sorted + 1..].iter().take_while(is_alike).count();
            sort_integers(&mut integers[start..=sorted], spare)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_network_sorts(mut integers in prop::collection::vec(prop_oneof![0..4_i64, any::<i64>()], 0..=TINY)) {
            let mut expected = integers.clone();
            expected.sort_unstable();
            sort_tiny(&mut integers);
            prop_assert_eq!(integers, expected);
        }

        /// Shifts of all sizes make crowds within crowds.
        #[test]
        fn sorts_as_comparison_does(parts in prop::collection::vec((any::<i64>(), 0..64), 0..400)) {
            let given: Vec<i64> = parts.iter().map(|(bits, shift)| bits >> shift).collect();
            let (mut sorted, mut parted, mut spare) = (given.clone(), given.clone(), given.clone());
            sort_integers(&mut sorted, &mut spare).unwrap();
            split(&mut parted, &mut spare, i64::MIN, i64::BITS).unwrap();
            let mut expected = given;
            expected.sort_unstable();
            prop_assert_eq!((&sorted, &parted), (&expected, &expected));
        }
    }
}
