//! The standard names and add-ons, each loaded on first use.

mod absent;
mod catalogue;
mod definitions;
mod native;
mod scripts;

pub use catalogue::{entries, named};
pub use native::LostNames;

use crate::error::Result;
use crate::machine::primitives::foreigns::services::Services;
use crate::machine::runtime::Runtime;
use crate::name::Name;

/// Defines a name if the library has it for this locale, and says whether it did.
pub fn supply(runtime: &mut Runtime, locale: &str, name: Name) -> Result<bool> {
    *runtime.extra() = Services { native: native::find, complete: definitions::define_all };
    definitions::define(runtime, locale, name)
}
