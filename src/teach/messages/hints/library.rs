//! Hints that come from what the library knows.

use crate::name::Name;
use crate::runtime::Runtime;

pub fn hint(_runtime: &mut Runtime, _name: Name) -> Option<String> {
    None
}

pub fn names() -> impl Iterator<Item = String> {
    std::iter::empty()
}
