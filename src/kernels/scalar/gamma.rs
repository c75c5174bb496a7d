//! Factorials and binomial coefficients of floats and complex numbers, by the gamma function.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

use super::{complex, real};
use crate::error::{Argument, Error};
use crate::kernels::atomic::AtomResult;
use crate::noun::Complex;

/// The gamma function has a pole one above each negative integer.
fn is_pole(y: f64) -> bool {
    y < 0.0 && y.fract() == 0.0
}

/// `_1 ^ count`
fn alternation(count: f64) -> f64 {
    if count % 2.0 == 0.0 { 1.0 } else { -1.0 }
}

pub fn factorial(&y: &f64) -> AtomResult<f64> {
    if is_pole(y) {
        return Ok(-alternation(y) * f64::INFINITY);
    }
    match WHOLE_FACTORIALS.get(y as usize).filter(|_| y.fract() == 0.0) {
        Some(&product) => Ok(product),
        None => real::defined(libm::tgamma(y + 1.0), y, y),
    }
}

/// Each is multiplied out from its largest factor, which rounds it to the digits that J prints.
static WHOLE_FACTORIALS: LazyLock<Vec<f64>> =
    LazyLock::new(|| (0..=170).map(|count| (1..=count).rev().map(f64::from).product()).collect());

/// Up to this many factors are multiplied out, which is exact for whole numbers while they fit.
const MOST_FACTORS: f64 = 1100.0;

/// How many ways there are to choose `x` of `y`. Where poles meet, it is the limit.
pub fn out_of(&x: &f64, &y: &f64) -> AtomResult<f64> {
    let rest = y - x;
    let is_short = |count: f64| (0.0..=MOST_FACTORS).contains(&count) && count.fract() == 0.0;
    Ok(match (is_pole(x), is_pole(y), is_pole(rest)) {
        (false, true, true) => alternation(x) * out_of(&x.min(-1.0 - y), &(x - y - 1.0).max(x))?,
        (true, true, false) => alternation(rest) * out_of(&(-1.0 - y), &(-1.0 - x))?,
        (true, ..) | (_, _, true) => 0.0,
        _ if is_short(rest) && rest < x && x.fract() == 0.0 => by_factors(rest, y),
        _ if is_short(x) => by_factors(x, y),
        _ if x.is_infinite() && y.is_finite() && !is_pole(y) => 0.0,
        _ => real::defined(by_gamma(x, y, rest)?, x, y)?,
    })
}

fn by_factors(count: f64, y: f64) -> f64 {
    let product = (1..=count as u32).map(f64::from).fold(1.0, |product, index| {
        let factor = y - (count - index);
        let exact = product * factor / index;
        if exact.is_finite() { exact } else { product * (factor / index) }
    });
    if y.fract() == 0.0 { product.round() } else { product }
}

fn by_gamma(x: f64, y: f64, rest: f64) -> AtomResult<f64> {
    if is_pole(y) || [x, y, rest].iter().all(|number| number.abs() < 170.0) {
        return Ok(factorial(&y)? / factorial(&x)? / factorial(&rest)?);
    }
    let (fewer, more) = (x.min(rest), x.max(rest));
    if more > 1e4 && y > 1e4 {
        // Stirling's series for the ratio of two large factorials, whose logarithms would cancel.
        let ratio = fewer * more.ln() + (y + 0.5) * (fewer / more).ln_1p() - fewer;
        let (divisor, sign) = libm::lgamma_r(fewer + 1.0);
        return Ok((ratio + (y.recip() - more.recip()) / 12.0 - divisor).exp() * f64::from(sign));
    }
    let [top, left, right] = [y, x, rest].map(|number| libm::lgamma_r(number + 1.0));
    Ok((top.0 - left.0 - right.0).exp() * f64::from(top.1 * left.1 * right.1))
}

pub fn complex_factorial(y: &Complex) -> AtomResult<Complex> {
    if y.im == 0.0 {
        return factorial(&y.re).map(Complex::from);
    }
    complex::defined(complex::exponential(&log_gamma(y + 1.0))?, y, y)
}

/// Beyond this, the logarithms of the three factorials cancel to nothing.
const LARGEST_COMPLEX: f64 = 1e8;

pub fn complex_out_of(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    let is_pole = |number: Complex| number.im == 0.0 && is_pole(number.re);
    if x.im == 0.0 && y.im == 0.0 {
        out_of(&x.re, &y.re).map(Complex::from)
    } else if is_pole(*x) || is_pole(y - x) {
        Ok(Complex::ZERO)
    } else if x.im == 0.0 && x.re.fract() == 0.0 && x.re <= MOST_FACTORS {
        let mut factors = (0..x.re as u32).map(f64::from).map(|index| (y - index) / (index + 1.0));
        factors.try_fold(Complex::ONE, |product, factor| complex::times(&product, &factor))
    } else if is_pole(*y) {
        let below = complex::times(&complex_factorial(x)?, &complex_factorial(&(y - x))?)?;
        complex::divide(&complex_factorial(y)?, &below)
    } else if x.norm().max(y.norm()) > LARGEST_COMPLEX {
        Err(Error::limit(Argument::Both, "smaller, where one is complex").into())
    } else {
        let logarithm = log_gamma(y + 1.0) - log_gamma(x + 1.0) - log_gamma(y - x + 1.0);
        complex::defined(complex::exponential(&logarithm)?, x, y)
    }
}

/// The coefficients of the odd powers of `1/z` in Stirling's series.
const STIRLING: [f64; 6] =
    [1.0 / 12.0, -1.0 / 360.0, 1.0 / 1260.0, -1.0 / 1680.0, 1.0 / 1188.0, -691.0 / 360_360.0];

/// A logarithm of the gamma function: Stirling's series far enough to the right, the recurrence
/// to get there, and reflection for the left half of the plane.
fn log_gamma(mut z: Complex) -> Complex {
    if z.re < 0.0 {
        return PI.ln() - log_sine(z * PI) - log_gamma(1.0 - z);
    }
    let mut shifts = Complex::ONE;
    while z.re < 12.0 && z.im.abs() < 12.0 {
        shifts *= z;
        z += 1.0;
    }
    let step = (z * z).finv();
    let series = STIRLING.iter().rev().fold(Complex::ZERO, |sum, term| sum * step + term) / z;
    (z - 0.5) * z.ln() - z + TAU.ln() / 2.0 + series - shifts.ln()
}

/// Far from the real axis the sine overflows, but is one exponential.
fn log_sine(z: Complex) -> Complex {
    if z.im.abs() < 20.0 {
        return z.sin().ln();
    }
    Complex::new(z.im.abs() - 2.0_f64.ln(), (PI / 2.0 - z.re) * z.im.signum())
}
