//! Multiples of π to any precision, by the Chudnovskys' series with binary splitting.

use dashu_base::{BitTest, SquareRoot};
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::extended::{afford_bits, floor_divide, times};
use crate::error::Result;
use crate::limits;
use crate::noun::Extended;

/// Each term of the series gives at least this many bits.
const BITS_A_TERM: usize = 47;

/// The floor of π times a fraction.
pub fn floor_of_multiple(factor: &RBig) -> Result<Extended> {
    let mut bits = factor.numerator().bit_len() + 64;
    loop {
        let scaled = scaled_pi(bits)?;
        let estimate = |slack: i8| {
            let product = times(factor.numerator(), &(&scaled + slack))? >> bits;
            floor_divide(&product, factor.denominator().as_ibig())
        };
        let low = estimate(-2)?;
        if low == estimate(2)? {
            return Ok(low);
        }
        bits *= 2;
    }
}

/// `π * 2 ^ bits`, to within 2.
fn scaled_pi(bits: usize) -> Result<Extended> {
    afford_bits(8.0 * bits as f64)?;
    let [_, denominator, sum] = terms(0, (bits / BITS_A_TERM + 2) as u64)?;
    let square = UBig::from(426_880_u64.pow(2) * 10_005) << (2 * bits);
    let root = limits::calculate(bits, &square, &(), |square, ()| square.sqrt())?;
    floor_divide(&times(&root.into(), &denominator)?, &sum)
}

/// For a run of terms: the numerator and denominator of the ratio that they span, and their sum
/// over that denominator.
fn terms(start: u64, end: u64) -> Result<[Extended; 3]> {
    if end - start == 1 {
        let index = Extended::from(start);
        let (numerator, denominator) = match start {
            0 => (Extended::ONE, Extended::ONE),
            _ => (
                (5 - 6 * &index) * (2 * &index - 1) * (6 * &index - 1),
                index.pow(3) * (640_320_u64.pow(3) / 24),
            ),
        };
        let sum = &numerator * (13_591_409 + 545_140_134 * index);
        return Ok([numerator, denominator, sum]);
    }
    let middle = start.midpoint(end);
    let (early, late) = (terms(start, middle)?, terms(middle, end)?);
    let sum = times(&early[2], &late[1])? + times(&early[0], &late[2])?;
    Ok([times(&early[0], &late[0])?, times(&early[1], &late[1])?, sum])
}
