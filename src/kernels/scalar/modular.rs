//! Powers and inverses with a modulus, which is not zero. Results have the modulus's sign.

use dashu_base::{BitTest, ExtendedGcd, UnsignedAbs};
use dashu_int::fast_div::ConstDivisor;

use super::{extended, integer};
use crate::error::Result;
use crate::limits;
use crate::noun::Extended;

pub fn integer_power(modulus: i64, base: i64, mut exponent: u64) -> i64 {
    let size = modulus.unsigned_abs();
    let reciprocal = u64::MAX / size;
    let times = |x: u64, y: u64| match i64::try_from(u128::from(x) * u128::from(y)) {
        Ok(product) => integer::barrett_residue(size, reciprocal, product) as u64,
        Err(_) => (u128::from(x) * u128::from(y) % u128::from(size)) as u64,
    };
    let (mut square, mut result) = (integer::barrett_residue(size, reciprocal, base) as u64, 1);
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = times(result, square);
        }
        (square, exponent) = (times(square, square), exponent / 2);
    }
    integer::residue(modulus, result as i64)
}

/// A power that takes fewer word multiplications than this is computed without a pause.
const BRIEF: usize = 1 << 28;

/// The base to the magnitude of the exponent.
pub fn power(modulus: &Extended, base: &Extended, exponent: &Extended) -> Result<Extended> {
    let ring = ConstDivisor::new(modulus.unsigned_abs());
    let (base, exponent) = (ring.reduce(base.clone()), exponent.unsigned_abs());
    let words = modulus.bit_len().div_ceil(64);
    let result = if exponent.bit_len().saturating_mul(words.saturating_mul(words)) < BRIEF {
        base.pow(&exponent)
    } else {
        (0..exponent.bit_len()).rev().try_fold(ring.reduce(1), |so_far, place| {
            limits::poll()
                .map(|()| if exponent.bit(place) { so_far.sqr() * &base } else { so_far.sqr() })
        })?
    };
    Ok(extended::residue(modulus, &result.residue().into()))
}

/// The reciprocal, if the number and the modulus have no common factor.
pub fn inverse(modulus: &Extended, y: &Extended) -> Result<Option<Extended>> {
    extended::combine(modulus, y, |modulus, y| {
        let (divisor, coefficient, _) = y.gcd_ext(modulus);
        divisor.is_one().then(|| extended::residue(modulus, &coefficient))
    })
}
