//! Complex numbers, built on the rules for floats so that zeros and infinities behave as theirs do.

use std::f64::consts::PI;

use super::real;
use crate::array::Tolerance;
use crate::error::Cause;
use crate::kernels::atomic::{AtomResult, OverflowFlag};
use crate::noun::Complex;

/// A quick rule's result, which is right unless it is not a number.
#[inline(always)]
pub fn flagged(result: Complex) -> (Complex, OverflowFlag) {
    (result, (result.re.is_nan() | result.im.is_nan()).into())
}

pub fn defined(result: Complex, x: &Complex, y: &Complex) -> AtomResult<Complex> {
    if result.is_nan() && !x.is_nan() && !y.is_nan() {
        return Err(Cause::Indeterminate.into());
    }
    Ok(result)
}

pub fn plus(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    defined(x + y, x, y)
}

pub fn minus(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    defined(x - y, x, y)
}

pub fn times(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    let re = real::times(x.re, y.re) - real::times(x.im, y.im);
    let im = real::times(x.re, y.im) + real::times(x.im, y.re);
    defined(Complex::new(re, im), x, y)
}

/// Smith's method, which does not overflow on the way to a result that fits.
pub fn divide(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    // Which part is the larger cannot be guessed, so both are turned and an index chooses.
    let is_steep = usize::from(y.re.abs() < y.im.abs());
    let (x, y) = (&[*x, turned(x)][is_steep], &[*y, turned(y)][is_steep]);
    if y.im == 0.0 {
        return Ok(Complex::new(real::divide(&x.re, &y.re)?, real::divide(&x.im, &y.re)?));
    }
    let ratio = y.im / y.re;
    let top = Complex::new(x.re + real::times(x.im, ratio), x.im - real::times(x.re, ratio));
    defined(top / (y.re + y.im * ratio), x, y)
}

/// `0j1 * y`
#[inline(always)]
pub fn turned(y: &Complex) -> Complex {
    Complex::new(0.0 - y.im, y.re)
}

/// The magnitude, unless squaring overflows or underflows.
#[inline(always)]
pub fn quick_magnitude(y: Complex) -> (f64, OverflowFlag) {
    let square = y.norm_sqr();
    let is_safe = (square < 1e300) & (square > 1e-300) | (y.re == 0.0) & (y.im == 0.0);
    (square.sqrt(), (!is_safe).into())
}

pub fn magnitude(y: &Complex) -> f64 {
    if let (magnitude, 0) = quick_magnitude(*y) { magnitude } else { y.norm() }
}

/// The angle, above `-π` and up to `π`, whatever the signs of any zeros.
pub fn angle(y: &Complex) -> f64 {
    (y.im + 0.0).atan2(y.re + 0.0)
}

pub fn signum(y: &Complex) -> AtomResult<Complex> {
    let unit = |part: f64| if part.is_infinite() { part.signum() } else { 0.0 };
    match magnitude(y) {
        _ if y.re.is_infinite() && y.im.is_infinite() => Err(Cause::Indeterminate.into()),
        _ if y.is_infinite() => Ok(Complex::new(unit(y.re), unit(y.im))),
        length if length < Tolerance::current().0 || length == 0.0 => Ok(Complex::ZERO),
        length => Ok(y / length),
    }
}

/// McDonnell's floor: a Gaussian integer that is less than 1 away.
pub fn floor(y: &Complex) -> Complex {
    let tolerance = Tolerance::current();
    let corner = Complex::new(tolerance.floor(y.re), tolerance.floor(y.im));
    let rest = y - corner;
    if !rest.is_finite() || tolerance.less(rest.re + rest.im, 1.0) {
        corner
    } else if tolerance.less(rest.re, rest.im) {
        corner + Complex::I
    } else {
        corner + 1.0
    }
}

pub fn residue(modulus: &Complex, y: &Complex) -> AtomResult<Complex> {
    if *modulus == Complex::ZERO {
        return Ok(*y);
    }
    if modulus.im == 0.0 && y.im == 0.0 {
        return real::residue(&modulus.re, &y.re).map(Complex::from);
    }
    if modulus.is_infinite() {
        return Err(Cause::Indeterminate.into());
    }
    let quotient = divide(y, modulus)?;
    let whole = floor(&quotient);
    if quotient.is_finite() && Tolerance::current().equal_complex(quotient, whole) {
        return Ok(Complex::ZERO);
    }
    minus(y, &times(modulus, &whole)?)
}

/// Of the four greatest common divisors, the one in the first quadrant.
pub fn gcd(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    if !(x.is_finite() && y.is_finite()) {
        return Err(Cause::Indeterminate.into());
    }
    let negligible = magnitude(x).max(magnitude(y)) * Tolerance::current().0;
    let (mut divisor, mut dividend) =
        if magnitude(x) <= magnitude(y) { (*x, *y) } else { (*y, *x) };
    while divisor != Complex::ZERO {
        // The nearest multiple, unlike the floor, always leaves much less than the divisor.
        let quotient = divide(&dividend, &divisor)?;
        let remainder = dividend - divisor * Complex::new(quotient.re.round(), quotient.im.round());
        let goes_on = (negligible..magnitude(&divisor)).contains(&magnitude(&remainder));
        (divisor, dividend) = (if goes_on { remainder } else { Complex::ZERO }, divisor);
    }
    let mut turns = std::iter::successors(Some(dividend), |turn| Some(turned(turn))).take(4);
    Ok(turns.find(|turn| turn.re > 0.0 && turn.im >= 0.0).unwrap_or(dividend))
}

pub fn lcm(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    times(x, &divide(y, &gcd(x, y)?)?)
}

fn polar(length: f64, (sine, cosine): (f64, f64)) -> Complex {
    Complex::new(real::times(length, cosine), real::times(length, sine))
}

pub fn exponential(y: &Complex) -> AtomResult<Complex> {
    let length = y.re.exp();
    if length == 0.0 {
        return Ok(Complex::ZERO);
    }
    let direction = real::angle(y.im)?.sin_cos();
    if length.is_finite() {
        return Ok(polar(length, direction));
    }
    // One part may fit though the length does not.
    let root = (y.re / 2.0).exp();
    let part_way = polar(root, direction);
    Ok(polar(root, (part_way.im, part_way.re)))
}

pub fn logarithm(y: &Complex) -> Complex {
    Complex::new(magnitude(y).ln(), angle(y))
}

pub fn square_root(y: &Complex) -> Complex {
    let larger = (magnitude(y) / 2.0 + y.re.abs() / 2.0).sqrt();
    let smaller = if y.im == 0.0 { 0.0 } else { y.im.abs() / (2.0 * larger) };
    let (re, im) = if y.re < 0.0 { (smaller, larger) } else { (larger, smaller) };
    Complex::new(re, if y.im < 0.0 { -im } else { im })
}

pub fn power(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    if y.im == 0.0 && x.im == 0.0 {
        if x.re < 0.0 && y.re.fract().abs() > 0.0 {
            return Ok(polar(x.re.abs().powf(y.re), half_turns(y.re)));
        }
        return real::power(&x.re, &y.re).map(Complex::from);
    }
    if *x == Complex::ZERO {
        return Ok(Complex::ZERO);
    }
    if y.im == 0.0 && y.re.fract() == 0.0 && y.re.abs() <= f64::from(u32::MAX) {
        let power = whole_power(*x, y.re.abs() as u32)?;
        return if y.re < 0.0 { divide(&Complex::ONE, &power) } else { Ok(power) };
    }
    exponential(&times(y, &logarithm(x))?)
}

/// The sine and cosine of a multiple of `π`, exact where the cosine is zero.
fn half_turns(count: f64) -> (f64, f64) {
    let (sine, cosine) = (PI * (count % 2.0)).sin_cos();
    (sine, if count.fract().abs() == 0.5 { 0.0 } else { cosine })
}

fn whole_power(base: Complex, exponent: u32) -> AtomResult<Complex> {
    if exponent < 2 {
        return Ok(if exponent == 0 { Complex::ONE } else { base });
    }
    let even = whole_power(times(&base, &base)?, exponent / 2)?;
    if exponent % 2 == 1 { times(&base, &even) } else { Ok(even) }
}
