//! Idioms of selection and joining.

use crate::runtime::{Form, Shortcut};

pub fn recognise(_form: &Form) -> Option<Shortcut> {
    None
}
