//! What the primitives do.

pub mod foreigns;
pub mod idioms;
pub mod inverses;
mod meanings;
pub mod modifiers;
pub mod phrases;
pub mod signature;
pub mod sparse;
pub mod verbs;

pub use meanings::meaning;
