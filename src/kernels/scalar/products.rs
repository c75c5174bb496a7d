//! Exact factorials and binomial coefficients. Long products are balanced trees, so that the
//! large multiplications are few.

use std::iter::successors;

use dashu_base::{BitTest, Signed};

use super::extended::{afford_bits, floor_divide, times};
use crate::error::{Argument, Error, Result};
use crate::kernels::atomic::{AtomResult, Fault};
use crate::kernels::sieve::primes_through;
use crate::noun::Extended;

/// The product of `count` numbers that go up by one.
fn progression(first: &Extended, count: u64) -> Result<Extended> {
    if count <= 8 {
        return Ok((0..count).map(|index| first + index).product());
    }
    let half = count / 2;
    let later = progression(&(first + half), count - half)?;
    times(&progression(first, half)?, &later)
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
    let y = affordable(y, y)?;
    if y <= 20 {
        return Ok((1..=y).product::<u64>().into());
    }
    // By Legendre, a prime's exponent is y/p + y/p/p + ... Each bit of the exponents takes one squaring.
    let exponent = |prime| {
        successors(Some(y / prime), |&rest| (rest > 0).then_some(rest / prime)).sum::<u64>()
    };
    let (primes, mut odd_part) = (primes_through(y)?, Extended::ONE);
    let odd = primes[1..].iter().map(|&prime| u64::from(prime)).take_while(|&prime| prime <= y);
    let powers: Vec<(u64, u64)> = odd.map(|prime| (prime, exponent(prime))).collect();
    for bit in (0..=exponent(3).ilog2()).rev() {
        let reaching = powers.iter().take_while(|(_, exponent)| exponent >> bit > 0);
        let factors: Vec<u64> = reaching.filter(|it| it.1 >> bit & 1 == 1).map(|it| it.0).collect();
        odd_part = times(&times(&odd_part, &odd_part)?, &product(&factors)?)?;
    }
    Ok(odd_part << exponent(2) as usize)
}

fn product(factors: &[u64]) -> Result<Extended> {
    if factors.len() <= 8 {
        return Ok(factors.iter().copied().map(Extended::from).product());
    }
    let (earlier, later) = factors.split_at(factors.len() / 2);
    times(&product(earlier)?, &product(later)?)
}

/// How many ways there are to choose `x` of `y`, extended to negative numbers by limits.
pub fn out_of(x: &Extended, y: &Extended) -> AtomResult<Extended> {
    let rest = y - x;
    let signed = |count: &Extended, ways: Extended| if count.bit(0) { -ways } else { ways };
    Ok(match (x.is_negative(), y.is_negative(), rest.is_negative()) {
        (false, false, false) => {
            let fewer = x.min(&rest);
            let ordered = progression(&(y - fewer + 1), affordable(fewer, y)?)?;
            floor_divide(&ordered, &factorial(fewer)?)?
        }
        (false, true, _) => signed(x, out_of(x, &(x - y - 1))?),
        (true, true, false) => signed(&rest, out_of(&(-1 - y), &(-1 - x))?),
        _ => Extended::ZERO,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_factorial_is_a_multiple_of_the_last() {
        let mut wanted = Extended::ONE;
        for number in 0..700_u64 {
            wanted *= number.max(1);
            assert!(factorial(&number.into()).is_ok_and(|it| it == wanted), "{number}");
        }
    }
}
