//! Idioms of inserts, scans, tables and chains of atomic verbs.

use crate::runtime::{Form, Shortcut};

pub fn recognise(_form: &Form) -> Option<Shortcut> {
    None
}
