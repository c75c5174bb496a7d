//! Floats. Zero times anything is zero, and a result with no value is an error, though `_.` in an
//! argument passes through.

use std::f64::consts::{PI, SQRT_2};

use crate::array::Tolerance;
use crate::error::{Argument, Cause, Error};
use crate::kernels::atomic::{AtomResult, Fault, OverflowFlag};

/// A quick rule's result, which is right unless it is not a number.
#[inline(always)]
pub fn flagged(result: f64) -> (f64, OverflowFlag) {
    (result, result.is_nan().into())
}

#[inline(always)]
pub fn defined(result: f64, x: f64, y: f64) -> AtomResult<f64> {
    if result.is_nan() && !x.is_nan() && !y.is_nan() {
        return Err(Cause::Indeterminate.into());
    }
    Ok(result)
}

#[inline(always)]
pub fn plus(x: &f64, y: &f64) -> AtomResult<f64> {
    defined(x + y, *x, *y)
}

#[inline(always)]
pub fn minus(x: &f64, y: &f64) -> AtomResult<f64> {
    defined(x - y, *x, *y)
}

#[inline(always)]
pub fn times(x: f64, y: f64) -> f64 {
    if x == 0.0 || y == 0.0 { 0.0 } else { x * y + 0.0 }
}

#[inline(always)]
pub fn divide(x: &f64, y: &f64) -> AtomResult<f64> {
    if *x == 0.0 && *y == 0.0 { Ok(0.0) } else { defined(x / y, *x, *y) }
}

/// The residue is zero if the quotient is tolerantly whole.
pub fn residue(&modulus: &f64, &y: &f64) -> AtomResult<f64> {
    if modulus == 0.0 {
        Ok(y)
    } else if y.is_infinite() {
        Err(Cause::Indeterminate.into())
    } else if modulus.is_infinite() {
        Ok(if y == 0.0 || (y < 0.0) == (modulus < 0.0) { y } else { modulus })
    } else {
        Ok(finite_residue(Tolerance::current(), modulus, y))
    }
}

#[inline(always)]
pub fn finite_residue(tolerance: Tolerance, modulus: f64, y: f64) -> f64 {
    let quotient = y / modulus;
    let is_whole = tolerance.equal(quotient, quotient.round_ties_even());
    if is_whole { 0.0 } else { y - modulus * quotient.floor() }
}

pub fn gcd(x: &f64, y: &f64) -> AtomResult<f64> {
    if !(x.is_finite() && y.is_finite()) {
        return Err(Cause::Indeterminate.into());
    }
    let (smaller, larger) = (x.abs().min(y.abs()), x.abs().max(y.abs()));
    Ok(if smaller == 0.0 { larger } else { fitted(common_measure(smaller, larger), smaller) })
}

/// Euclid's algorithm on positive floats, as far as the first remainder that tolerantly divides
/// both. The remainder carries the rounding errors of those before it.
pub fn common_measure(smaller: f64, larger: f64) -> f64 {
    let tolerance = Tolerance::current();
    let (mut divisor, mut dividend) = (smaller, larger);
    while finite_residue(tolerance, fitted(divisor, smaller), larger) != 0.0 {
        let remainder = finite_residue(tolerance, divisor, dividend);
        if !(remainder > 0.0 && remainder < divisor) {
            break;
        }
        (divisor, dividend) = (remainder, divisor);
    }
    divisor
}

/// The nearest measure that goes a whole number of times into a length.
fn fitted(measure: f64, length: f64) -> f64 {
    length / (length / measure).round()
}

pub fn lcm(x: &f64, y: &f64) -> AtomResult<f64> {
    Ok(times(*x, divide(y, &gcd(x, y)?)?))
}

pub fn power(&x: &f64, &y: &f64) -> AtomResult<f64> {
    if y == 2.0 {
        return Ok(x * x);
    }
    if y.abs() <= 1024.0 && y == f64::from(y as i32) && x != 0.0 {
        return Ok(by_squaring(if y < 0.0 { x.recip() } else { x }, y.abs() as u32));
    }
    if x >= 0.0 {
        return Ok(if y == 0.5 { x.sqrt() } else { x.abs().powf(y) });
    }
    if y.is_infinite() && !x.is_nan() {
        // The powers of a negative number swing from side to side, unless they shrink to nothing.
        let vanishes = x.powf(y) == 0.0;
        let wanted = "finite for this negative left argument";
        return if vanishes { Ok(0.0) } else { Err(Error::domain(Argument::Right, wanted).into()) };
    }
    if x < 0.0 && y.fract().abs() > 0.0 { Err(Fault::Wider) } else { Ok(x.powf(y)) }
}

/// A whole power, rounded to the digits that J prints.
fn by_squaring(mut square: f64, mut exponent: u32) -> f64 {
    let mut power = 1.0;
    while exponent > 0 {
        power *= if exponent & 1 == 1 { square } else { 1.0 };
        (square, exponent) = (square * square, exponent >> 1);
    }
    power
}

pub fn logarithm(&y: &f64) -> AtomResult<f64> {
    if y < 0.0 { Err(Fault::Wider) } else { Ok(y.ln()) }
}

/// Beyond this, a float says too little about where on the circle it lies.
const LARGEST_ANGLE: f64 = PI * SQRT_2 * (1_u64 << 27) as f64;

/// An angle whose sine and cosine mean something.
pub fn angle(radians: f64) -> AtomResult<f64> {
    if radians.abs() > LARGEST_ANGLE {
        let wanted = "smaller: the sine and cosine of so large an angle are lost in rounding";
        return Err(Error::limit(Argument::Right, wanted).into());
    }
    Ok(radians)
}
