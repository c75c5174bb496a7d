//! Idioms of composition and rank.

use crate::runtime::{Form, Shortcut};

pub fn recognise(_form: &Form) -> Option<Shortcut> {
    None
}
