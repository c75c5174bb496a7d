//! Machine integers. A result that does not fit asks for a wider type.

use multiversion::multiversion;

use crate::kernels::atomic::{AtomResult, Fault, OverflowFlag, each, pairs};

#[inline(always)]
pub fn plus(x: &i64, y: &i64) -> AtomResult<i64> {
    x.checked_add(*y).ok_or(Fault::Wider)
}

#[inline(always)]
pub fn minus(x: &i64, y: &i64) -> AtomResult<i64> {
    x.checked_sub(*y).ok_or(Fault::Wider)
}

#[inline(always)]
pub fn times(x: &i64, y: &i64) -> AtomResult<i64> {
    x.checked_mul(*y).ok_or(Fault::Wider)
}

#[inline(always)]
pub fn quick_plus(x: i64, y: i64) -> (i64, OverflowFlag) {
    let sum = x.wrapping_add(y);
    (sum, ((x ^ sum) & (y ^ sum)) as OverflowFlag >> 63)
}

#[inline(always)]
pub fn quick_minus(x: i64, y: i64) -> (i64, OverflowFlag) {
    let difference = x.wrapping_sub(y);
    (difference, ((x ^ y) & (x ^ difference)) as OverflowFlag >> 63)
}

/// Vector units multiply only the low halves of words.
#[inline(always)]
pub fn quick_times(x: i64, y: i64) -> (i64, OverflowFlag) {
    (i64::from(x as i32) * i64::from(y as i32), outside(x, 31) | outside(y, 31))
}

/// Zero if the number fits in this many bits and a sign.
#[inline(always)]
pub fn outside(number: i64, bits: u32) -> OverflowFlag {
    number.wrapping_add(1 << bits) as OverflowFlag >> (bits + 1)
}

/// The sum of some integers, if they are so small that no `count` of their size could overflow.
#[multiversion(targets("x86_64+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn bounded_sum(integers: &[i64], count: usize) -> Option<i64> {
    let bits = 62 - count.max(1).ilog2();
    let (mut sum, mut offsets) = (0_i64, 0);
    for &integer in integers {
        sum = sum.wrapping_add(integer);
        offsets |= integer.wrapping_add(1 << bits);
    }
    (offsets as u64 >> (bits + 1) == 0).then_some(sum)
}

/// The residue has the sign of the modulus.
#[inline(always)]
pub fn residue(modulus: i64, y: i64) -> i64 {
    match modulus {
        0 => y,
        1.. => y.rem_euclid(modulus),
        _ => match y.wrapping_rem(modulus) {
            remainder @ 1.. => remainder + modulus,
            remainder => remainder,
        },
    }
}

/// The residues of a block for positive moduli, without integer division, which is slow and does
/// not vectorise. Numbers of 50 bits are divided as floats. Larger ones are first brought down to that
/// by a rough quotient, unless the modulus is as large, which takes Barrett's method.
pub fn quick_residues(moduli: &[i64], y: &[i64], output: &mut Vec<i64>) -> bool {
    let flag = |modulus: i64, y| modulus.wrapping_sub(1) as OverflowFlag >> 50 | outside(y, 50);
    let &[modulus @ 1..=i64::MAX] = moduli else {
        return pairs(moduli, y, output, move |modulus, y| {
            let (divisor, dividend) = (to_small_float(modulus), to_small_float(y));
            (float_residue(divisor, dividend, dividend / divisor), flag(modulus, y))
        });
    };
    if modulus.count_ones() == 1 {
        return each(y, output, move |y| (y & (modulus - 1), 0));
    }
    let (divisor, reciprocal) = (modulus as f64, 1.0 / modulus as f64);
    let by_floats = move |y| {
        let dividend = to_small_float(y);
        (float_residue(divisor, dividend, dividend * reciprocal), flag(modulus, y))
    };
    // A multiple of the modulus so large that the quotient of any integer by it is a small float.
    let multiple = modulus << 14_u32.saturating_sub(modulus.ilog2());
    let scale = f64::from(1 << 13) / multiple as f64;
    let in_two_steps = move |y: i64| {
        let quotient = from_small_float(to_small_float(y >> 13) * scale);
        by_floats(y.wrapping_sub(quotient.wrapping_mul(multiple)))
    };
    flag(modulus, y[0]) == 0 && each(y, output, by_floats)
        || flag(modulus, 0) == 0 && each(y, output, in_two_steps)
        || {
            let reciprocal = u64::MAX / modulus as u64;
            output.extend(y.iter().map(|&y| barrett_residue(modulus as u64, reciprocal, y)));
            true
        }
}

/// `1.5 * 2 ^ 52`. A float near this has a whole number in its low bits.
const ROUNDER: f64 = (3_u64 << 51) as f64;

/// An integer of at most 51 bits as a float, in a form that vectorises.
#[inline(always)]
pub fn to_small_float(integer: i64) -> f64 {
    f64::from_bits(ROUNDER.to_bits().wrapping_add_signed(integer)) - ROUNDER
}

/// The integer nearest a float of at most 51 bits, in a form that vectorises.
#[inline(always)]
pub fn from_small_float(float: f64) -> i64 {
    (float + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i64
}

#[inline(always)]
fn float_residue(divisor: f64, dividend: f64, quotient: f64) -> i64 {
    let remainder = dividend - divisor * (quotient + ROUNDER - ROUNDER);
    from_small_float(remainder + if remainder < 0.0 { divisor } else { 0.0 })
}

#[inline(always)]
pub fn barrett_residue(modulus: u64, reciprocal: u64, y: i64) -> i64 {
    // The complement of a negative number has the complementary residue.
    let sign = (y >> 63) as u64;
    let dividend = y as u64 ^ sign;
    let quotient = ((u128::from(dividend) * u128::from(reciprocal)) >> 64) as u64;
    let remainder = dividend - quotient * modulus;
    let remainder = remainder.min(remainder.wrapping_sub(modulus));
    (remainder ^ sign).wrapping_add(modulus & sign) as i64
}

/// One division brings the two to a size, and Stein's method then needs only shifts.
pub fn gcd(x: &i64, y: &i64) -> AtomResult<i64> {
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    let (mut one, mut other) = (x.min(y), x.max(y).checked_rem(x.min(y)).unwrap_or(x | y));
    let mut divisor = one | other;
    if one != 0 && other != 0 {
        let (twos, mut zeros) = (divisor.trailing_zeros(), other.trailing_zeros());
        one >>= one.trailing_zeros();
        while other != 0 {
            other >>= zeros;
            zeros = other.wrapping_sub(one).trailing_zeros();
            (one, other) = (one.min(other), one.abs_diff(other));
        }
        divisor = one << twos;
    }
    divisor.try_into().map_err(|_| Fault::Wider)
}

pub fn lcm(x: &i64, y: &i64) -> AtomResult<i64> {
    if *x == 0 || *y == 0 { Ok(0) } else { times(x, &(y / gcd(x, y)?)) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_block_of_residues_is_exact(modulus in 1_i64..=i64::MAX, shift in 0..63_u32, y in any::<[i64; 9]>()) {
            let (modulus, mut output) = ((modulus >> shift).max(1), Vec::new());
            prop_assert!(quick_residues(&[modulus], &y, &mut output));
            prop_assert_eq!(output, y.map(|y| y.rem_euclid(modulus)));
        }

        #[test]
        fn steins_divisor_is_euclids(x: i64, y: i64, shifts in [0..64_u32, 0..64, 0..64]) {
            let [x, y] = [x >> shifts[0], y >> shifts[1]].map(|it: i64| it << shifts[2]);
            let (mut divisor, mut rest) = (x.unsigned_abs(), y.unsigned_abs());
            while rest != 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            prop_assert_eq!(gcd(&x, &y).ok(), i64::try_from(divisor).ok());
        }

        #[test]
        fn a_bounded_sum_is_exact(bits in prop::collection::vec(any::<i64>(), 0..70), shift in 0..64) {
            let integers: Vec<i64> = bits.iter().map(|bits| bits >> shift).collect();
            let total = |part: fn(i128) -> i128| integers.iter().map(|&it| part(it.into())).sum();
            match bounded_sum(&integers, integers.len()) {
                Some(sum) => {
                    prop_assert_eq!(i128::from(sum), total(|integer| integer));
                    prop_assert!(total(i128::abs) <= i128::from(i64::MAX));
                }
                None => prop_assert!(shift < 8),
            }
        }
    }

    #[test]
    fn quick_residues_are_residues() {
        let powers = [0, 1, 2, 10, 31, 32, 49, 50, 51, 53, 62].map(|power| 1_i64 << power);
        let near: Vec<i64> = powers.iter().flat_map(|&power| power - 2..power + 3).collect();
        let numbers = near.iter().flat_map(|&near| [near, -near]).chain([i64::MIN, i64::MAX]);
        let numbers: Vec<i64> = numbers.collect();
        for (&modulus, &y) in numbers.iter().flat_map(|x| numbers.iter().map(move |y| (x, y))) {
            for moduli in [&[modulus][..], &[modulus; 2]] {
                let mut output = Vec::new();
                let count = if quick_residues(moduli, &[y; 2], &mut output) { 2 } else { 0 };
                assert_eq!(output, vec![residue(modulus, y); count], "{modulus} | {y}");
            }
        }
    }
}
