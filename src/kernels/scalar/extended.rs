//! Integers of any size. A result that would not fit in memory is refused before it is computed.

use std::f64::consts::{LN_2, LOG2_10};

use dashu_base::{Abs, BitTest, DivRem, Gcd, Signed, UnsignedAbs};
use dashu_int::UBig;

use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::atomic::{AtomResult, Fault};
use crate::limits;
use crate::noun::Extended;

/// Work on numbers of up to this many bits is too brief to check or to interrupt.
const SMALL_BITS: usize = 1 << 16;
/// With a number this short, work on another is a single pass over it.
const SHORT_BITS: usize = 1 << 12;
/// A hundred million digits. Larger numbers would take many minutes to compute or to show.
const MOST_BITS: f64 = 1e8 * LOG2_10;
/// A large multiplication is done by transforms, which may take many times the size of its result.
const WORKING_SPACE: f64 = 16.0;

/// Fails if there is no room to compute a number of this many bits.
pub fn afford_bits(bits: f64) -> Result<()> {
    if bits < SMALL_BITS as f64 {
        return Ok(());
    }
    if bits > MOST_BITS {
        return Err(Cause::TooManyDigits.into());
    }
    limits::poll()?;
    limits::afford((bits / 8.0 * WORKING_SPACE) as usize)
}

/// Does some work on two numbers, if there is room for their product. It can be interrupted.
#[inline]
pub fn combine<T: Send + 'static>(
    x: &Extended,
    y: &Extended,
    work: fn(&Extended, &Extended) -> T,
) -> Result<T> {
    let (left, right) = (x.bit_len(), y.bit_len());
    afford_bits((left + right) as f64)?;
    limits::calculate(if left.min(right) < SHORT_BITS { 0 } else { left + right }, x, y, work)
}

pub fn times(x: &Extended, y: &Extended) -> Result<Extended> {
    combine(x, y, |x, y| x * y)
}

/// The quotient, if it is whole.
pub fn divide(x: &Extended, y: &Extended) -> AtomResult<Extended> {
    if y.is_zero() {
        return if x.is_zero() { Ok(Extended::ZERO) } else { Err(Fault::Wider) };
    }
    let (quotient, remainder) = combine(x, y, |x, y| x.div_rem(y))?;
    if remainder.is_zero() { Ok(quotient) } else { Err(Fault::Wider) }
}

/// The floor of a quotient whose divisor is not zero.
pub fn floor_divide(x: &Extended, y: &Extended) -> Result<Extended> {
    let (quotient, remainder) = combine(x, y, |x, y| x.div_rem(y))?;
    Ok(if remainder.is_zero() || remainder.sign() == y.sign() { quotient } else { quotient - 1 })
}

/// The residue has the sign of the modulus.
pub fn residue(modulus: &Extended, y: &Extended) -> Extended {
    if modulus.is_zero() {
        return y.clone();
    }
    let remainder = y % modulus;
    let is_done = remainder.is_zero() || remainder.sign() == modulus.sign();
    if is_done { remainder } else { remainder + modulus }
}

pub fn gcd(x: &Extended, y: &Extended) -> Result<Extended> {
    combine(x, y, |x, y| if x.is_zero() || y.is_zero() { (x + y).abs() } else { x.gcd(y).into() })
}

pub fn lcm(x: &Extended, y: &Extended) -> Result<Extended> {
    if x.is_zero() || y.is_zero() {
        Ok(Extended::ZERO)
    } else {
        times(x, &floor_divide(y, &gcd(x, y)?)?)
    }
}

/// The base to the magnitude of the exponent.
pub fn power(base: &Extended, exponent: &Extended) -> Result<Extended> {
    let exponent = exponent.unsigned_abs();
    if exponent.is_zero() {
        return Ok(Extended::ONE);
    }
    if base.unsigned_abs() <= UBig::ONE {
        return Ok(if exponent.bit(0) { base.clone() } else { base.abs() });
    }
    let exponent = i64::try_from(exponent)
        .map_err(|_| Error::limit(Argument::Right, "small enough for the result to be stored"))?;
    afford_bits(logarithm(base) / LN_2 * exponent as f64)?;
    let twos = base.trailing_zeros().unwrap_or(0);
    Ok(interruptible_power(&(base >> twos), exponent as usize)? << (twos * exponent as usize))
}

fn interruptible_power(base: &Extended, exponent: usize) -> Result<Extended> {
    if exponent < 2 || base.bit_len().saturating_mul(exponent) < SMALL_BITS {
        return Ok(base.pow(exponent));
    }
    let half = interruptible_power(base, exponent / 2)?;
    limits::poll()?;
    let even = limits::calculate(half.bit_len(), &half, &(), |half, ()| half.sqr().into())?;
    if exponent % 2 == 1 { times(&even, base) } else { Ok(even) }
}

/// The floor of a root, unless the degree is not positive or the number is negative.
pub fn floor_root(degree: &Extended, y: &Extended) -> AtomResult<Extended> {
    if *degree <= Extended::ZERO || y.is_negative() {
        return Err(Fault::Wider);
    }
    Ok(match usize::try_from(degree) {
        Ok(degree) if degree <= y.bit_len() => {
            limits::calculate(y.bit_len(), y, &degree, |y, &degree| y.nth_root(degree))?
        }
        _ => y.signum(),
    })
}

/// A root, if it is whole.
pub fn root(degree: &Extended, y: &Extended) -> AtomResult<Extended> {
    let root = floor_root(degree, y)?;
    if power(&root, degree)? == *y { Ok(root) } else { Err(Fault::Wider) }
}

/// The natural logarithm of the magnitude, even if that is too large for a float.
pub fn logarithm(y: &Extended) -> f64 {
    let excess = y.bit_len().saturating_sub(1000);
    (y >> excess).to_f64().value().abs().ln() + excess as f64 * LN_2
}
