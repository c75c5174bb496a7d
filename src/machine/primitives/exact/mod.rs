//! Compositions that J defines to give a better result than their parts would, as `<.@%:` does on
//! extended integers. They are part of the language, so they go by spelling, on every path.

mod binary_logarithm;
mod modular;
mod rounding;

pub use rounding::floor_of_quotient;

use crate::error::Result;
use crate::machine::primitives::verbs::products::determinant;
use crate::machine::runtime::{Form, Value};
use crate::noun::Noun;
use crate::vocabulary::Primitive::{Dot, Insert, Minus, Times};

/// Gives the result for whole, dense arguments. If it gives none, or fails, the parts are applied.
pub type Exact = Box<dyn Fn(Option<&Noun>, &Noun) -> Result<Option<Noun>>>;

pub fn recognise(form: &Form) -> Option<Exact> {
    [rounding::recognise, binary_logarithm::recognise, modular::recognise, by_elimination]
        .iter()
        .find_map(|recognise| recognise(form))
}

fn monad(rule: impl Fn(&Noun) -> Result<Option<Noun>> + 'static) -> Exact {
    Box::new(move |x, y| if x.is_none() { rule(y) } else { Ok(None) })
}

/// `-/ . *`
fn by_elimination(form: &Form) -> Option<Exact> {
    let (Dot, u, v) = form.derivation()? else { return None };
    let (Insert, f, _) = u.form()?.derivation()? else { return None };
    let verbs = (f.primitive()?, v.and_then(Value::primitive)?);
    (verbs == (Minus, Times)).then(|| monad(determinant))
}
