//! `<.@(2&^.)` and `>.@(2&^.)`, which J reads from the bits of a number. They are exact on integers,
//! and on floats the tolerance is that of the argument, not of its logarithm.

use super::{Exact, monad};
use crate::array::{Tolerance, collect};
use crate::error::Result;
use crate::machine::runtime::{Form, Value};
use crate::noun::{Kind, Noun};
use crate::vocabulary::Primitive::*;

pub fn recognise(form: &Form) -> Option<Exact> {
    let (rounding, logarithm) = match (form, form.derivation()) {
        (_, Some((Atop | At, u, Some(v)))) => (u, v),
        (Form::Train(tines), _) if tines.len() == 3 && tines[0].primitive() == Some(Cap) => {
            (&tines[1], &tines[2])
        }
        _ => return None,
    };
    let (Compose, Value::Noun(base), Some(f)) = logarithm.form()?.derivation()? else {
        return None;
    };
    if f.primitive()? != Logarithm || base.rank() > 0 || base.slice::<i64>()? != [2] {
        return None;
    }
    let (rounding, tolerance) = match rounding.form()?.derivation() {
        Some((Fit, u, n)) => (u, Some(Tolerance(n?.as_noun()?.scalar().ok()?))),
        _ => (rounding, None),
    };
    let is_ceiling = rounding.primitive().filter(|u| matches!(u, Lesser | Larger))? == Larger;
    Some(monad(move |y| rounded(y, is_ceiling, tolerance.unwrap_or_else(Tolerance::current))))
}

/// There is no result unless every number is positive and finite.
fn rounded(y: &Noun, is_ceiling: bool, tolerance: Tolerance) -> Result<Option<Noun>> {
    let exponents = match y.kind() {
        _ if y.is_empty() => return Ok(None),
        Kind::Integer => {
            let integers = y.atoms::<i64>()?;
            if integers.iter().any(|&integer| integer <= 0) {
                return Ok(None);
            }
            collect(integers.iter().map(|&integer| {
                i64::from(integer.ilog2()) + i64::from(is_ceiling && integer.count_ones() > 1)
            }))?
        }
        Kind::Float => {
            let floats = y.atoms::<f64>()?;
            if !floats.iter().all(|&float| float > 0.0 && float.is_finite()) {
                return Ok(None);
            }
            collect(floats.iter().map(|&float| {
                // The fraction is from a half up to 1.
                let (fraction, above) = libm::frexp(float);
                let goes_down = match is_ceiling {
                    true => tolerance.equal(fraction, 0.5),
                    false => !tolerance.equal(fraction, 1.0),
                };
                i64::from(above) - i64::from(goes_down)
            }))?
        }
        _ => return Ok(None),
    };
    Ok(Some(Noun::new(y.shape(), exponents)))
}
