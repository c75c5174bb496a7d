//! The standard names and add-ons, each loaded on first use.

mod catalogue;
mod scripts;
mod supply;

pub use catalogue::{Entry, entries, named};
pub use supply::define as supply;
