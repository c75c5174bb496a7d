//! The standard names and add-ons, each loaded on first use.

mod absent;
mod catalogue;
mod definitions;
mod native;
mod scripts;

pub use catalogue::{entries, named};
pub use definitions::{Supplied, define, define_all};
pub use native::{Drawing, Latest, Loaded, LostNames, Patterns, addon_folder, find as native};
