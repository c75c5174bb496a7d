//! Reductions that only Booleans allow.

use multiversion::multiversion;

use super::folds::Axis;
use crate::array::{allocate, filled};
use crate::error::Result;
use crate::limits;

/// As many ones as are added in a byte before it is emptied into a word.
const BATCH: usize = 128;

/// The sums along an axis, added up in bytes, many at a time.
#[multiversion(targets("x86_64+avx2"))]
pub fn count_ones(atoms: &[bool], axis: Axis) -> Result<Vec<i64>> {
    let mut counts = filled(atoms.len() / axis.items, 0)?;
    if axis.width == 1 {
        for (count, row) in counts.iter_mut().zip(atoms.chunks(axis.items)) {
            let (batches, rest) = row.as_chunks::<BATCH>();
            for batch in batches {
                *count += count_batch(batch);
            }
            *count += count_batch(rest);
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

#[inline(always)]
fn count_batch(bits: &[bool]) -> i64 {
    let mut count = 0_u8;
    for &bit in bits {
        count += u8::from(bit);
    }
    count.into()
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
/// given. The items before an item act on it as one of four functions, which is all that is kept.
pub fn boolean_prefixes(atoms: &[bool], axis: Axis, truth: [bool; 4]) -> Result<Vec<bool>> {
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
