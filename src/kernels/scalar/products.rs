//! Exact factorials and binomial coefficients. Long products are balanced trees, so that the
//! large multiplications are few.

use dashu_base::{BitTest, Signed};

use super::extended::{afford_bits, floor_divide, times};
use crate::error::{Argument, Error, Result};
use crate::kernels::atomic::{AtomResult, Fault};
use crate::noun::Extended;

/// The product of `count` numbers that go up by `step`.
fn progression(first: &Extended, step: u64, count: u64) -> Result<Extended> {
    if count <= 8 {
        return Ok((0..count).map(|index| first + index * step).product());
    }
    let half = count / 2;
    let later = progression(&(first + half * step), step, count - half)?;
    times(&progression(first, step, half)?, &later)
}

/// A number of factors, if there is room for that many of this size.
fn affordable(count: &Extended, largest: &Extended) -> Result<u64> {
    let count = i64::try_from(count)
        .map_err(|_| Error::limit(Argument::Right, "small enough for the result to be stored"))?;
    afford_bits(count as f64 * largest.bit_len() as f64)?;
    Ok(count as u64)
}

pub fn factorial(y: &Extended) -> AtomResult<Extended> {
    if y.is_negative() {
        return Err(Fault::Wider);
    }
    // The odd part is the product of the odd numbers up to y, up to y/2, up to y/4, and so on.
    let y = affordable(y, y)?;
    let (mut odds, mut odd_part, mut done) = (Extended::ONE, Extended::ONE, 0);
    for shift in (0..y.bit_len()).rev() {
        let count = (y >> shift).div_ceil(2);
        odds = times(&odds, &progression(&(2 * done + 1).into(), 2, count - done)?)?;
        odd_part = times(&odd_part, &odds)?;
        done = count;
    }
    Ok(odd_part << (y - u64::from(y.count_ones())) as usize)
}

/// How many ways there are to choose `x` of `y`, extended to negative numbers by limits.
pub fn out_of(x: &Extended, y: &Extended) -> AtomResult<Extended> {
    let rest = y - x;
    let signed = |count: &Extended, ways: Extended| if count.bit(0) { -ways } else { ways };
    Ok(match (x.is_negative(), y.is_negative(), rest.is_negative()) {
        (false, false, false) => {
            let fewer = x.min(&rest);
            let ordered = progression(&(y - fewer + 1), 1, affordable(fewer, y)?)?;
            floor_divide(&ordered, &factorial(fewer)?)?
        }
        (false, true, _) => signed(x, out_of(x, &(x - y - 1))?),
        (true, true, false) => signed(&rest, out_of(&(-1 - y), &(-1 - x))?),
        _ => Extended::ZERO,
    })
}
