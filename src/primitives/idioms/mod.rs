//! The one place where a verb is recognised as having a shortcut. It is asked once, when the verb
//! is made.

mod arithmetic;
mod composition;
mod mathematics;
mod search;
mod structure;

use crate::runtime::{Form, Shortcut};

pub fn recognise(form: &Form) -> Option<Shortcut> {
    arithmetic::recognise(form)
        .or_else(|| structure::recognise(form))
        .or_else(|| search::recognise(form))
        .or_else(|| mathematics::recognise(form))
        .or_else(|| composition::recognise(form))
}
