//! Identity elements: what `u/` gives when there are no items to put `u` between.

use crate::array::{atom_count, filled};
use crate::display;
use crate::error::{Cause, Result};
use crate::limits;
use crate::noun::{Element, Noun};
use crate::runtime::{Form, Runtime, Verb};
use crate::vocabulary::Primitive::*;

/// The identity element of `u`, for arguments like the items of `y`.
pub fn element(runtime: &mut Runtime, u: &Verb, y: &Noun) -> Result<Noun> {
    limits::descend()?;
    let shape = y.item_shape();
    match u.form() {
        &Form::Name(name) => {
            let named = runtime.named_verb(name)?;
            element(runtime, &named, y)
        }
        Form::Primitive(Plus | Minus | Or | Residue | Less | Greater | NotEqual) => {
            everywhere(false, shape)
        }
        Form::Primitive(
            Times | Divide | And | Exponent | Root | Factorial | Equal | AtMost | AtLeast,
        ) => everywhere(true, shape),
        Form::Primitive(Lesser) => everywhere(f64::INFINITY, shape),
        Form::Primitive(Larger) => everywhere(f64::NEG_INFINITY, shape),
        Form::Primitive(Append) => {
            Noun::of_fill(y.kind(), &[&[0], shape.get(1..).unwrap_or(&[])].concat())
        }
        _ => {
            let verb = String::from_utf8_lossy(&display::linear(&u.clone().into())?).into_owned();
            Err(Cause::NoIdentity { verb }.into())
        }
    }
}

fn everywhere<T: Element>(atom: T, shape: &[usize]) -> Result<Noun> {
    Ok(Noun::new(shape, filled(atom_count(shape)?, atom)?))
}
