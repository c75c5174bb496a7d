//! Idioms of atomic verbs.

mod binary_logarithm;
mod modular;
mod reductions;
mod rounding;

use crate::machine::runtime::{Form, Shortcut};

pub fn recognise(form: &Form) -> Option<Shortcut> {
    reductions::recognise(form)
        .or_else(|| rounding::recognise(form))
        .or_else(|| binary_logarithm::recognise(form))
        .or_else(|| modular::recognise(form))
}
