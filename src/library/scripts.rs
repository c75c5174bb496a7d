//! The scripts that make up the library. `catalogue` says how they are laid out.

/// The names that are always there.
pub const STANDARD: &[&str] = &[include_str!("standard/language.ijs")];

/// Names that are there once `load` or `require` has been given one of the targets.
pub struct Addon {
    /// The first is the one to recommend.
    pub targets: &'static [&'static str],
    pub script: &'static str,
}

pub static ADDONS: &[Addon] = &[];
