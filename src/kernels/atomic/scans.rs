//! Running sums, minima and maxima of integers, which may be taken in any order.
//!
//! With AVX-512, eight are scanned in a register in three steps, each of which combines it with
//! itself moved along. Narrower registers gain nothing on a plain loop, which does the rest.

#[cfg(target_arch = "x86_64")]
use {bytemuck::cast, std::arch::x86_64::*};

use std::hint::select_unpredictable;

use multiversion::multiversion;
use multiversion::target::match_target;

use crate::noun::append_all;

/// Which scan is wanted.
#[derive(Clone, Copy)]
pub enum Running {
    Sum,
    Least,
    Greatest,
}

impl Running {
    /// Appends the results for some integers of a list that has `count` in all, after those that came
    /// to `before`. It says whether they are right, which a sum is if no such list could overflow.
    pub fn scan(
        self,
        output: &mut Vec<i64>,
        integers: &[i64],
        before: Option<i64>,
        count: usize,
    ) -> bool {
        let bits = 62 - count.max(1).ilog2();
        let mut scan =
            Scan { so_far: before.unwrap_or(self.neutral()), offset: 1 << bits, offsets: 0 };
        let rest = &integers[in_lanes(self, &mut scan, output, integers)..];
        match self {
            Running::Sum => scan.one_by_one(output, rest, i64::wrapping_add),
            Running::Least => {
                scan.one_by_one(output, rest, |x, y| select_unpredictable(x < y, x, y))
            }
            Running::Greatest => {
                scan.one_by_one(output, rest, |x, y| select_unpredictable(x > y, x, y))
            }
        }
        !matches!(self, Running::Sum) || scan.offsets.cast_unsigned() >> (bits + 1) == 0
    }

    fn neutral(self) -> i64 {
        match self {
            Running::Sum => 0,
            Running::Least => i64::MAX,
            Running::Greatest => i64::MIN,
        }
    }
}

#[derive(Clone, Copy)]
struct Scan {
    so_far: i64,
    offset: i64,
    /// The bits that are set in any of the integers, once `offset` is added to it.
    offsets: i64,
}

impl Scan {
    #[inline(always)]
    fn one_by_one(
        &mut self,
        output: &mut Vec<i64>,
        integers: &[i64],
        rule: impl Fn(i64, i64) -> i64,
    ) {
        let mut state = *self;
        append_all(output, integers.iter(), |&integer| {
            state.offsets |= integer.wrapping_add(state.offset);
            state.so_far = rule(state.so_far, integer);
            state.so_far
        });
        *self = state;
    }
}

/// It gives how many of the integers it has done.
#[multiversion(targets("x86_64+avx512f"))]
fn in_lanes(running: Running, scan: &mut Scan, output: &mut Vec<i64>, integers: &[i64]) -> usize {
    match_target! {
        "x86_64+avx512f" => {
            let (eights, neutral) = (integers.as_chunks().0, running.neutral());
            match running {
                Running::Sum => by_eights(scan, output, eights, neutral, |x, y| _mm512_add_epi64(x, y)),
                Running::Least => by_eights(scan, output, eights, neutral, |x, y| _mm512_min_epi64(x, y)),
                Running::Greatest => by_eights(scan, output, eights, neutral, |x, y| _mm512_max_epi64(x, y)),
            }
            eights.as_flattened().len()
        }
        _ => {
            let _ = (running, scan, output, integers);
            0
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx512f")]
fn by_eights(
    scan: &mut Scan,
    output: &mut Vec<i64>,
    eights: &[[i64; 8]],
    neutral: i64,
    rule: impl Fn(__m512i, __m512i) -> __m512i,
) {
    let [neutral, offset, mut so_far, mut offsets] =
        [neutral, scan.offset, scan.so_far, scan.offsets].map(|integer| cast([integer; 8]));
    for &eight in eights {
        let mut lanes = cast(eight);
        offsets = _mm512_or_si512(offsets, _mm512_add_epi64(lanes, offset));
        lanes = rule(lanes, _mm512_alignr_epi64::<7>(lanes, neutral));
        lanes = rule(lanes, _mm512_alignr_epi64::<6>(lanes, neutral));
        lanes = rule(lanes, _mm512_alignr_epi64::<4>(lanes, neutral));
        output.extend_from_slice(&cast::<_, [i64; 8]>(rule(so_far, lanes)));
        so_far = rule(so_far, _mm512_permutexvar_epi64(_mm512_set1_epi64(7), lanes));
    }
    (scan.so_far, scan.offsets) = (cast::<_, [i64; 8]>(so_far)[0], _mm512_reduce_or_epi64(offsets));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn scans_are_folds_of_prefixes(bits in prop::collection::vec(any::<i64>(), 0..40), shift in 0..64, piece in 1..40_usize) {
            let integers: Vec<i64> = bits.iter().map(|bits| bits >> shift).collect();
            let prefixes = || (1..=integers.len()).map(|end| integers[..end].iter().map(|&it| i128::from(it)));
            let scanned = |running: Running| {
                let mut output = Vec::new();
                let is_right = integers.chunks(piece).all(|piece| {
                    let before = output.last().copied();
                    running.scan(&mut output, piece, before, integers.len())
                });
                is_right.then(|| output.into_iter().map(i128::from).collect::<Vec<_>>())
            };
            prop_assert_eq!(scanned(Running::Least), prefixes().map(Iterator::min).collect());
            prop_assert_eq!(scanned(Running::Greatest), prefixes().map(Iterator::max).collect());
            match scanned(Running::Sum) {
                Some(sums) => prop_assert!(sums.into_iter().eq(prefixes().map(Iterator::sum::<i128>))),
                None => prop_assert!(shift < 8),
            }
        }
    }
}
