//! The standard names and add-ons, each loaded on first use.

use crate::error::Result;
use crate::name::Name;
use crate::runtime::Runtime;

/// Defines a name if the library has it for this locale, and says whether it did.
pub fn supply(_runtime: &mut Runtime, _locale: &str, _name: Name) -> Result<bool> {
    Ok(false)
}
