//! Idioms of numbers and matrices.

use crate::runtime::{Form, Shortcut};

pub fn recognise(_form: &Form) -> Option<Shortcut> {
    None
}
