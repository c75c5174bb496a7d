//! Reductions that only Booleans allow.
//!
//! A Boolean is a byte, so up to 255 can be added up in their own bytes, eight to a word. The product
//! of a word and a 1 in every byte is its running count, from which come the four associative scans.
//! Any other scan keeps the effect of the items so far, which is one of four functions.

use multiversion::multiversion;

use super::folds::Axis;
use crate::array::{allocate, filled};
use crate::error::Result;
use crate::kernels::compress;
use crate::limits;

/// As many ones as are added in a byte before it is emptied into a word.
const BATCH: usize = 128;

/// The sums along an axis, added up in bytes, many at a time.
#[multiversion(targets("x86_64+avx2"))]
pub fn count_ones(atoms: &[bool], axis: Axis) -> Result<Vec<i64>> {
    let mut counts = filled(atoms.len() / axis.items, 0)?;
    if axis.width == 1 {
        for (count, row) in counts.iter_mut().zip(atoms.chunks(axis.items)) {
            *count = compress::count_ones(row) as i64;
        }
        return Ok(counts);
    }
    let mut bytes = filled(axis.width, 0_u8)?;
    for (counts, cell) in counts.chunks_mut(axis.width).zip(atoms.chunks(axis.cell())) {
        for batch in cell.chunks(BATCH * axis.width) {
            limits::poll()?;
            for item in batch.chunks(axis.width) {
                for (byte, &bit) in bytes.iter_mut().zip(item) {
                    *byte += u8::from(bit);
                }
            }
            for (count, byte) in counts.iter_mut().zip(&mut bytes) {
                *count += i64::from(std::mem::take(byte));
            }
        }
    }
    Ok(counts)
}

/// The number of 1s so far, in each row of this length.
pub fn running_counts(atoms: &[bool], length: usize) -> Result<Vec<i64>> {
    let mut counts = allocate(atoms.len())?;
    for row in atoms.chunks(length) {
        let mut count = 0;
        counts.extend(row.iter().map(move |&bit| {
            count += i64::from(bit);
            count
        }));
    }
    Ok(counts)
}

/// The inserts of all prefixes, for any function, whose results for `0 0 1 1` and `0 1 0 1` are
/// given.
pub fn boolean_prefixes(atoms: &[bool], axis: Axis, truth: [bool; 4]) -> Result<Vec<bool>> {
    // `*.` and `=` are `+.` and `~:` under not.
    if let (1, [first, left, right, last]) = (axis.width, truth)
        && left == right
    {
        match (first, left, last) {
            (false, true, true) => return by_counts(atoms, axis.items, false, any),
            (false, false, true) => return by_counts(atoms, axis.items, true, any),
            (false, true, false) => return by_counts(atoms, axis.items, false, |counts| counts),
            (true, false, true) => return by_counts(atoms, axis.items, true, |counts| counts),
            _ => {}
        }
    }
    let mut results = allocate(atoms.len())?;
    if axis.width == 1 {
        // The effect is two bits, and the next one is looked up in a word, with no trip to memory.
        let step = |effect: u32, bit: usize| {
            let applied = |result: bool| effect >> u32::from(result) & 1;
            applied(truth[2 * bit]) | applied(truth[2 * bit + 1]) << 1
        };
        let steps =
            [0, 1].map(|bit| (0..4).map(|effect| step(effect, bit) << (2 * effect)).sum::<u32>());
        for row in atoms.chunks(axis.items) {
            let mut effect = 0b10_u32;
            results.extend(row.iter().map(move |&bit| {
                let result = effect >> u32::from(bit) & 1 == 1;
                effect = steps[usize::from(bit)] >> (2 * effect) & 0b11;
                result
            }));
        }
        return Ok(results);
    }
    let mut effects = filled(axis.width, [false; 2])?;
    for cell in atoms.chunks(axis.cell()) {
        limits::poll()?;
        effects.fill([false, true]);
        for item in cell.chunks(axis.width) {
            for (effect, &bit) in effects.iter_mut().zip(item) {
                let row = 2 * usize::from(bit);
                results.push(effect[usize::from(bit)]);
                *effect = [truth[row], truth[row + 1]].map(|result| effect[usize::from(result)]);
            }
        }
    }
    Ok(results)
}

const ONES: u64 = u64::MAX / 255;

/// Sets the low bit of each byte that is not 0. None may be over 128.
fn any(counts: u64) -> u64 {
    (counts + 127 * ONES) >> 7
}

/// Scans each row, where `judge` turns eight running counts into bytes whose low bits are the results.
fn by_counts(
    atoms: &[bool],
    length: usize,
    is_negated: bool,
    judge: impl Fn(u64) -> u64,
) -> Result<Vec<bool>> {
    // A row is done in whole words, and the next row overwrites what was too much.
    let (mut results, flip) = (filled(atoms.len() + 8, false)?, ONES * u64::from(is_negated));
    let bytes: &[u8] = bytemuck::cast_slice(atoms);
    for row in (0..atoms.len()).step_by(length) {
        let mut so_far = 0;
        for start in (row..row + length).step_by(8) {
            let last = || bytes[start..].iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
            let word = bytes[start..].first_chunk().map_or_else(last, |&it| u64::from_le_bytes(it));
            let scanned = judge(((word ^ flip) + so_far).wrapping_mul(ONES)) & ONES;
            let bits = (scanned ^ flip).to_le_bytes().map(|byte| byte & 1 == 1);
            results[start..start + 8].copy_from_slice(&bits);
            so_far = scanned >> 56;
        }
    }
    results.truncate(atoms.len());
    Ok(results)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn table(most: usize) -> impl Strategy<Value = (Vec<bool>, Axis)> {
        (1..most, 1..3_usize, 1..4_usize, 0.0..=1.0).prop_flat_map(
            |(items, width, cells, density)| {
                (
                    vec(prop::bool::weighted(density), items * width * cells),
                    Just(Axis { items, width }),
                )
            },
        )
    }

    /// The atoms along the axis, up to the one at this place.
    fn prefix(atoms: &[bool], axis: Axis, place: usize) -> Vec<bool> {
        let start = place - place % axis.cell() + place % axis.width;
        atoms[start..=place].iter().copied().step_by(axis.width).collect()
    }

    proptest! {
        #[test]
        fn a_scan_inserts_in_each_prefix((atoms, axis) in table(30), truth: [bool; 4]) {
            let rule = |right, left| truth[2 * usize::from(left) + usize::from(right)];
            let insert = |place| prefix(&atoms, axis, place).into_iter().rev().reduce(rule).unwrap();
            let wanted: Vec<bool> = (0..atoms.len()).map(insert).collect();
            prop_assert_eq!(boolean_prefixes(&atoms, axis, truth).unwrap(), wanted);
        }

        #[test]
        fn ones_are_counted_along_an_axis((atoms, axis) in table(300)) {
            let ends = (0..atoms.len()).filter(|place| place % axis.cell() + axis.width >= axis.cell());
            let wanted = ends.map(|end| prefix(&atoms, axis, end).into_iter().map(i64::from).sum::<i64>());
            prop_assert_eq!(count_ones(&atoms, axis).unwrap(), wanted.collect::<Vec<_>>());
        }
    }
}
