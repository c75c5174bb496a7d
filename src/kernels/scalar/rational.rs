//! Fractions. Where one is infinite, the rule for floats decides the result.

use dashu_base::{BitTest, Signed};
use dashu_ratio::RBig;

use super::{extended, real};
use crate::error::{Cause, Result};
use crate::kernels::atomic::{AtomResult, Fault};
use crate::limits;
use crate::noun::Rational::{Finite, Infinity, NegativeInfinity};
use crate::noun::{Extended, Rational};

/// The result of a rule on floats of the same sign and finiteness, which is zero or infinite.
fn limiting(
    x: &Rational,
    y: &Rational,
    rule: fn(&f64, &f64) -> AtomResult<f64>,
) -> AtomResult<Rational> {
    let likeness = |number: &Rational| match number {
        Finite(fraction) => fraction.numerator().signum().to_f64().value(),
        infinite => infinite.to_float(),
    };
    Ok(from_limit(rule(&likeness(x), &likeness(y))?))
}

fn from_limit(limit: f64) -> Rational {
    match limit {
        f64::INFINITY => Infinity,
        f64::NEG_INFINITY => NegativeInfinity,
        whole => Extended::from(whole as i64).into(),
    }
}

/// Does some work on two fractions, if there is room for its products. It can be interrupted.
#[inline]
pub fn combine(x: &RBig, y: &RBig, work: fn(&RBig, &RBig) -> RBig) -> Result<RBig> {
    let bits = |fraction: &RBig| fraction.numerator().bit_len() + fraction.denominator().bit_len();
    let bits = bits(x) + bits(y);
    extended::afford_bits(bits as f64)?;
    limits::calculate(bits, x, y, work)
}

pub fn plus(x: &Rational, y: &Rational) -> AtomResult<Rational> {
    let (Finite(x), Finite(y)) = (x, y) else { return limiting(x, y, real::plus) };
    Ok(Finite(combine(x, y, |x, y| x + y)?))
}

pub fn minus(x: &Rational, y: &Rational) -> AtomResult<Rational> {
    plus(x, &negate(y))
}

pub fn negate(y: &Rational) -> Rational {
    match y {
        NegativeInfinity => Infinity,
        Finite(fraction) => Finite(-fraction),
        Infinity => NegativeInfinity,
    }
}

pub fn times(x: &Rational, y: &Rational) -> AtomResult<Rational> {
    let (Finite(x), Finite(y)) = (x, y) else {
        return limiting(x, y, |x, y| Ok(real::times(*x, *y)));
    };
    Ok(Finite(combine(x, y, |x, y| x * y)?))
}

pub fn divide(x: &Rational, y: &Rational) -> AtomResult<Rational> {
    match (x, y) {
        (Finite(x), Finite(y)) if !y.is_zero() => Ok(Finite(combine(x, y, |x, y| x / y)?)),
        _ => limiting(x, y, real::divide),
    }
}

pub fn signum(y: &Rational) -> Extended {
    (y.cmp(&Rational::ZERO) as i8).into()
}

pub fn residue(modulus: &Rational, y: &Rational) -> AtomResult<Rational> {
    match (modulus, y) {
        _ if *modulus == Rational::ZERO => Ok(y.clone()),
        (Finite(modulus), Finite(y)) => {
            Ok(Finite(combine(modulus, y, |modulus, y| y - modulus * (y / modulus).floor())?))
        }
        (_, Finite(_)) if signum(y) == -signum(modulus) => Ok(modulus.clone()),
        (_, Finite(_)) => Ok(y.clone()),
        _ => Err(Cause::Indeterminate.into()),
    }
}

fn parts(y: &Rational) -> Option<(&Extended, &Extended)> {
    y.finite().map(|fraction| (fraction.numerator(), fraction.denominator().as_ibig()))
}

fn quotient(top: &Extended, bottom: &Extended) -> AtomResult<Rational> {
    Ok(extended::combine(top, bottom, |top, bottom| Rational::new(top.clone(), bottom.clone()))?)
}

pub fn gcd(x: &Rational, y: &Rational) -> AtomResult<Rational> {
    let (x, y) = parts(x).zip(parts(y)).ok_or(Cause::Indeterminate)?;
    quotient(&extended::gcd(x.0, y.0)?, &extended::lcm(x.1, y.1)?)
}

pub fn lcm(x: &Rational, y: &Rational) -> AtomResult<Rational> {
    times(x, &divide(y, &gcd(x, y)?)?)
}

/// A power, if the exponent is whole or the result is a limit.
pub fn power(x: &Rational, y: &Rational) -> AtomResult<Rational> {
    let (Some((numerator, denominator)), Some(_)) = (parts(x), y.finite()) else {
        return real::power(&x.to_float(), &y.to_float()).map(from_limit);
    };
    if numerator.is_zero() || numerator == denominator {
        return Ok(from_limit(x.to_float().powf(signum(y).to_f64().value())));
    }
    let exponent = y.whole().ok_or(Fault::Wider)?;
    let (top, bottom) =
        (extended::power(numerator, exponent)?, extended::power(denominator, exponent)?);
    if exponent.is_negative() { quotient(&bottom, &top) } else { quotient(&top, &bottom) }
}

/// A root, if it is a fraction.
pub fn root(degree: &Rational, y: &Rational) -> AtomResult<Rational> {
    match (degree.whole(), parts(y)) {
        (Some(degree), Some((top, bottom))) if *degree > Extended::ONE => {
            quotient(&extended::root(degree, top)?, &extended::root(degree, bottom)?)
        }
        _ => power(y, &divide(&Extended::ONE.into(), degree)?),
    }
}

/// The natural logarithm of the magnitude, even if that is out of the range of floats.
pub fn logarithm(y: &Rational) -> f64 {
    match (y.to_float(), parts(y)) {
        (float, Some((top, bottom))) if !float.is_normal() => {
            extended::logarithm(top) - extended::logarithm(bottom)
        }
        (float, _) => float.abs().ln(),
    }
}
