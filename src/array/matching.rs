//! Whether two nouns are the same, as `-:` sees it.

use super::{Convert, Tolerance};
use crate::error::Result;
use crate::limits;
use crate::noun::{Complex, Kind, Noun, Rational, Symbol};

/// Whether the shapes are equal and so are the atoms, within the current tolerance.
pub fn matches(one: &Noun, other: &Noun) -> Result<bool> {
    if let (Some(one), Some(other)) = (one.as_integer(), other.as_integer()) {
        return Ok(one == other);
    }
    if !one.shape().iter().eq(other.shape()) {
        return Ok(false);
    }
    if let (Some(one @ [_, ..]), Some(other)) = (one.slice::<u8>(), other.slice::<u8>()) {
        return Ok(one.first() == other.first() && one == other);
    }
    if let (Some(one), Some(other)) = (one.slice::<i64>(), other.slice::<i64>()) {
        return Ok(one.first() == other.first() && one == other);
    }
    if one.is_empty() || one.is(other) {
        return Ok(true);
    }
    let Some(kind) = one.kind().join(other.kind()) else { return Ok(false) };
    let tolerance = Tolerance::current();
    match exact_beyond_floats(one, other).unwrap_or(kind) {
        Kind::Boolean => identical::<bool>(one, other),
        Kind::Character => identical::<u8>(one, other),
        Kind::Wide | Kind::Unicode => identical::<u32>(one, other),
        Kind::Integer => identical::<i64>(one, other),
        Kind::Extended | Kind::Rational => identical::<Rational>(one, other),
        Kind::Symbol => identical::<Symbol>(one, other),
        Kind::Float => pairwise(one, other, |&one: &f64, &other| Ok(tolerance.equal(one, other))),
        Kind::Complex => {
            pairwise(one, other, |&one: &Complex, &other| Ok(tolerance.equal_complex(one, other)))
        }
        Kind::Boxed => {
            limits::descend()?;
            limits::poll()?;
            pairwise(one, other, matches)
        }
    }
}

/// The type in which to compare floats with an exact number that is too large to become one.
#[inline]
pub fn exact_beyond_floats(one: &Noun, other: &Noun) -> Option<Kind> {
    let (exact, floats) = if one.kind().is_exact() { (one, other) } else { (other, one) };
    let floats = floats.slice::<f64>().filter(|_| exact.kind().is_exact())?;
    let is_beyond =
        |number: &Rational| number.finite().is_some() && number.to_float().is_infinite();
    let is_needed = exact.atoms::<Rational>().ok()?.iter().any(is_beyond);
    (is_needed && !floats.iter().any(|float| float.is_nan())).then_some(Kind::Rational)
}

fn identical<T: Convert + PartialEq>(one: &Noun, other: &Noun) -> Result<bool> {
    Ok(one.atoms::<T>()? == other.atoms::<T>()?)
}

fn pairwise<T: Convert>(
    one: &Noun,
    other: &Noun,
    equal: impl Fn(&T, &T) -> Result<bool>,
) -> Result<bool> {
    for (one, other) in one.atoms::<T>()?.iter().zip(other.atoms::<T>()?.iter()) {
        if !equal(one, other)? {
            return Ok(false);
        }
    }
    Ok(true)
}
