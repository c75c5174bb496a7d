//! Sorting numbers and characters themselves, with no permutation.
//!
//! A long list from a narrow range is counted, and written out afresh. Anything else becomes words
//! that sort as the atoms do, for `radix.rs`.

use super::compare::ordinal;
use super::grade::Direction;
use super::radix::{TINY, extremes, sort_integers, sort_tiny};
use crate::array::{allocate, collect, filled};
use crate::error::Result;
use crate::limits;
use crate::noun::{Element, Kind, Noun};

/// A noun with each run of `length` atoms sorted, if it is of a simple type and not empty.
pub fn sort_runs(y: &Noun, length: usize, direction: Direction) -> Result<Option<Noun>> {
    let sorter = Sorter { y, length, mask: direction.mask() };
    match y.kind() {
        _ if y.is_empty() => Ok(None),
        Kind::Boolean => sorter.sort(|bit: bool| bit.into(), |word| word != 0),
        Kind::Character => sorter.sort(|byte: u8| byte.into(), |word| word as u8),
        Kind::Integer => sorter.sort(|integer: i64| integer, |word| word),
        Kind::Float => {
            sorter.sort(ordinal, |word| f64::from_bits((word ^ (word >> 63 & i64::MAX)) as u64))
        }
        _ => Ok(None),
    }
}

struct Sorter<'a> {
    y: &'a Noun,
    length: usize,
    mask: i64,
}

impl Sorter<'_> {
    fn sort<T: Element + Copy>(
        &self,
        encode: impl Fn(T) -> i64,
        decode: impl Fn(i64) -> T,
    ) -> Result<Option<Noun>> {
        let Some(atoms) = self.y.slice::<T>() else { return Ok(None) };
        let (encode, decode) = (|atom| encode(atom) ^ self.mask, |word| decode(word ^ self.mask));
        if atoms.len() == self.length && self.length <= TINY && self.y.rank() > 0 {
            let mut sorted: [i64; TINY] =
                std::array::from_fn(|place| atoms.get(place).map_or(0, |&atom| encode(atom)));
            sort_tiny(&mut sorted[..self.length]);
            return Ok(Some(Noun::gather(
                self.y.shape(),
                sorted[..self.length].iter().map(|&word| decode(word)),
            )));
        }
        if atoms.len() == self.length && self.length > 64 {
            let (least, most) = extremes(atoms, encode);
            if most.abs_diff(least) < self.length as u64 / 4 {
                let mut counts = filled((most - least) as usize + 1, 0_usize)?;
                atoms.iter().for_each(|&atom| counts[(encode(atom) - least) as usize] += 1);
                let mut sorted = allocate(atoms.len())?;
                for (word, count) in (least..=most).zip(counts) {
                    sorted.resize(sorted.len() + count, decode(word));
                }
                return Ok(Some(Noun::new(self.y.shape(), sorted)));
            }
        }
        let mut words = collect(atoms.iter().map(|&atom| encode(atom)))?;
        sort_each_run(&mut words, self.length)?;
        // Collecting from the words reuses their buffer where it can.
        Ok(Some(Noun::new(self.y.shape(), words.into_iter().map(decode).collect())))
    }
}

fn sort_each_run(words: &mut [i64], length: usize) -> Result<()> {
    fn tiny<const LENGTH: usize>(words: &mut [i64]) {
        words.as_chunks_mut::<LENGTH>().0.iter_mut().for_each(|run| sort_tiny(run));
    }
    match length {
        2 => tiny::<2>(words),
        3 => tiny::<3>(words),
        4 => tiny::<4>(words),
        5 => tiny::<5>(words),
        _ => {
            let mut spare = filled(length, 0)?;
            for run in words.chunks_exact_mut(length) {
                limits::poll()?;
                sort_integers(run, &mut spare)?;
            }
        }
    }
    Ok(())
}
