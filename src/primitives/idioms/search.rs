//! Idioms of searching, sorting, key and cut.

use crate::runtime::{Form, Shortcut};

pub fn recognise(_form: &Form) -> Option<Shortcut> {
    None
}
