//! `x:` and `c.`: conversions between exact and inexact numbers.

use dashu_ratio::RBig;

use super::arithmetic::DIVIDE;
use crate::array::{Tolerance, allocate, atom_count, map_cells, matches, try_collect};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::atomic::Reduction;
use crate::kernels::scalar::real;
use crate::noun::{Extended, Kind, Noun, Rational, Shape};

/// `x c. y`: the numbers as the type that `3!:0` calls `x`.
pub fn change_precision(x: &Noun, y: &Noun) -> Result<Noun> {
    let kind = match x.integer()? {
        1 => Kind::Boolean,
        4 => Kind::Integer,
        8 => Kind::Float,
        16 => Kind::Complex,
        64 => Kind::Extended,
        128 => return extend(y)?.to_kind(Kind::Rational),
        5..=7 | 9..=11 => {
            return Err(Error::nonce("short integers, and floats of other precisions (c.)"));
        }
        _ => return Err(Error::domain(Argument::Left, "a numeric type: 1, 4, 8, 16, 64 or 128")),
    };
    y.to_kind(kind)
}

/// `x: y`
pub fn extend(y: &Noun) -> Result<Noun> {
    match y.kind() {
        Kind::Boolean | Kind::Integer | Kind::Extended => y.to_kind(Kind::Extended),
        Kind::Rational => Ok(y.clone()),
        _ => {
            let fractions = try_collect(y.atoms()?.iter().map(|&float| nearby_fraction(float)))?;
            Ok(Noun::new(y.shape(), fractions))
        }
    }
}

/// A fraction that is tolerantly equal to a float, with the denominator that Euclid's algorithm
/// finds for it and 1.
fn nearby_fraction(float: f64) -> Result<Rational> {
    let Ok(stored) = RBig::try_from(float) else {
        return match float.is_nan() {
            true => Err(Cause::Indeterminate.into()),
            false => Noun::atom(float).scalar(),
        };
    };
    let tolerance = Tolerance::current();
    if stored.is_int() || tolerance.0 == 0.0 {
        return Ok(Rational::Finite(stored));
    }
    let measure = real::common_measure(float.abs().min(1.0), float.abs().max(1.0));
    let denominator = measure.recip().round();
    let numerator = (float * denominator).round();
    Ok(Rational::Finite(match (RBig::try_from(numerator), RBig::try_from(denominator)) {
        (Ok(top), Ok(bottom)) if tolerance.equal(numerator / denominator, float) => top / bottom,
        _ => {
            let slack = &stored * RBig::try_from(tolerance.0).unwrap_or_default();
            RBig::simplest_in(&stored - &slack, stored + slack)
        }
    }))
}

/// `x x: y`
pub fn convert(x: &Noun, y: &Noun) -> Result<Noun> {
    match x.integer()? {
        1 => extend(y),
        2 => numerators_and_denominators(&extend(y)?),
        -1 => Ok(inexact(y)?),
        -2 => quotients(y),
        _ => Err(Error::domain(Argument::Left, "1, 2, _1 or _2")),
    }
}

fn numerators_and_denominators(y: &Noun) -> Result<Noun> {
    let shape: Shape = y.shape().iter().copied().chain([2]).collect();
    let mut parts = allocate::<Extended>(atom_count(&shape)?)?;
    parts.extend(y.atoms::<Rational>()?.iter().flat_map(Rational::parts));
    Ok(Noun::new(&shape, parts))
}

/// `_1 x: y`: the numbers in the narrowest type that holds them, and never an exact one.
fn inexact(y: &Noun) -> Result<Noun> {
    if !y.kind().is_numeric() {
        return Ok(y.clone());
    }
    let is_same = |narrow: &Noun| Tolerance(0.0).during(|| matches(narrow, y)).unwrap_or(false);
    let mut narrower =
        [Kind::Boolean, Kind::Integer].into_iter().filter_map(|kind| y.to_kind(kind).ok());
    match narrower.find(is_same) {
        Some(narrow) => Ok(narrow),
        None if y.kind().is_exact() => y.to_kind(Kind::Float),
        None => Ok(y.clone()),
    }
}

/// `%/"1 y`
fn quotients(y: &Noun) -> Result<Noun> {
    map_cells(y, 1, &mut |pair| match DIVIDE.reduce(Reduction::Insert, &pair, 0)? {
        Some(quotient) => Ok(quotient),
        None if pair.is_empty() => Ok(Noun::atom(true)),
        None if pair.len() == 1 => pair.item(0),
        None => Err(Error::domain(Argument::Right, "numerators and denominators")),
    })
}
