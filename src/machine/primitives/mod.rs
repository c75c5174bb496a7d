//! What the primitives do.

pub mod cells;
pub mod exact;
pub mod foreigns;
pub mod inverses;
mod meanings;
pub mod modifiers;
pub mod phrases;
pub mod record;
pub mod records;
pub mod signature;
pub mod sparse;
pub mod verbs;

pub use meanings::meaning;
