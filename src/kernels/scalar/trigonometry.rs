//! The circular and hyperbolic functions, by their numbers in `x o. y`.

use std::f64::consts::{FRAC_PI_2, PI};

use super::complex::{
    angle, defined, divide, exponential, logarithm, magnitude, square_root, times, turned,
};
use super::real;
use crate::array::Tolerance;
use crate::error::{Argument, Error};
use crate::kernels::atomic::{AtomResult, Fault};
use crate::noun::Complex;

fn function_number(x: f64) -> AtomResult<i8> {
    let number = if f64::from(x as i8) == x { x } else { x.round() };
    if number.abs() <= 12.0 && Tolerance::STANDARD.equal(x, number) {
        return Ok(number as i8);
    }
    Err(Error::domain(Argument::Left, "a whole number from _12 to 12").into())
}

pub fn on_real(&x: &f64, &y: &f64) -> AtomResult<f64> {
    let is_outside = y.abs() > 1.0;
    Ok(match function_number(x)? {
        -7 | -2 | -1 | 0 if is_outside => return Err(Fault::Wider),
        -4 if y.abs() < 1.0 => return Err(Fault::Wider),
        -6 if y < 1.0 => return Err(Fault::Wider),
        0 => ((1.0 - y) * (1.0 + y)).sqrt(),
        1 => real::angle(y)?.sin(),
        2 => real::angle(y)?.cos(),
        3 => real::angle(y)?.tan(),
        4 => y.hypot(1.0),
        5 => y.sinh(),
        6 => y.cosh(),
        7 => y.tanh(),
        -1 => y.asin(),
        -2 => y.acos(),
        -3 => y.atan(),
        -4 => ((y.abs() - 1.0).sqrt() * (y.abs() + 1.0).sqrt()).copysign(y),
        -5 => libm::asinh(y),
        -6 => libm::acosh(y),
        -7 => libm::atanh(y),
        9 | -9 | -10 => y,
        10 => y.abs(),
        11 => 0.0,
        12 if y < 0.0 => PI,
        12 => 0.0,
        _ => return Err(Fault::Wider),
    })
}

pub fn on_complex(x: &Complex, y: &Complex) -> AtomResult<Complex> {
    let number = function_number(if x.im == 0.0 { x.re } else { f64::NAN })?;
    if y.im == 0.0 {
        match on_real(&x.re, &y.re) {
            Err(Fault::Wider) => {}
            outcome => return outcome.map(Complex::from),
        }
    }
    let back = |turned_result: Complex| -turned(&turned_result);
    let result = match number {
        0 => square_root(&(1.0 - times(y, y)?)),
        1 => back(sinh(&turned(y))?),
        2 => cosh(&turned(y))?,
        3 => back(tanh(&turned(y))?),
        4 => square_root(&(1.0 + times(y, y)?)),
        5 => sinh(y)?,
        6 => cosh(y)?,
        7 => tanh(y)?,
        8 => square_root(&(-1.0 - times(y, y)?)),
        9 => y.re.into(),
        10 => magnitude(y).into(),
        11 => y.im.into(),
        12 => angle(y).into(),
        -1 => back(asinh(&turned(y))?),
        -2 => FRAC_PI_2 - back(asinh(&turned(y))?),
        // So far out, the quotient below is _1 whatever the direction.
        -3 if magnitude(y) > 1e150 => FRAC_PI_2.copysign(y.re + 0.0).into(),
        -3 => back(logarithm(&divide(&(1.0 + turned(y)), &(1.0 - turned(y)))?) / 2.0),
        -4 => leg(y)?,
        -5 => asinh(y)?,
        -6 if y.im == 0.0 && y.re.abs() <= 1.0 => Complex::new(0.0, y.re.acos()),
        -6 => logarithm(&(y + leg(y)?)),
        -7 => (logarithm(&(1.0 + y)) - logarithm(&(1.0 - y))) / 2.0,
        -8 => -square_root(&(-1.0 - times(y, y)?)),
        -9 => *y,
        -10 => y.conj(),
        -11 => turned(y),
        _ => exponential(&turned(y))?,
    };
    defined(result, x, y)
}

fn sinh(y: &Complex) -> AtomResult<Complex> {
    let (sine, cosine) = real::angle(y.im)?.sin_cos();
    Ok(Complex::new(real::times(y.re.sinh(), cosine), real::times(y.re.cosh(), sine)))
}

fn cosh(y: &Complex) -> AtomResult<Complex> {
    let (sine, cosine) = real::angle(y.im)?.sin_cos();
    Ok(Complex::new(real::times(y.re.cosh(), cosine), real::times(y.re.sinh(), sine)))
}

fn tanh(y: &Complex) -> AtomResult<Complex> {
    // This far out, the result is 1 or -1 to the last bit, and its parts would soon overflow.
    if y.re.abs() > 300.0 { Ok(y.re.signum().into()) } else { divide(&sinh(y)?, &cosh(y)?) }
}

/// The function is odd, and the formula loses no digits on the right of the plane.
fn asinh(y: &Complex) -> AtomResult<Complex> {
    if y.re < 0.0 || y.re == 0.0 && y.im < 0.0 {
        return Ok(-asinh(&-y)?);
    }
    Ok(logarithm(&(y + square_root(&(1.0 + times(y, y)?)))))
}

/// The square root of `y² - 1` that lies on the same side as `y`.
fn leg(y: &Complex) -> AtomResult<Complex> {
    times(&square_root(&(y - 1.0)), &square_root(&(y + 1.0)))
}
