//! The optimiser. Hot verbs and definitions are lowered to one form, `code`, which a table of rewrites
//! improves and a register machine executes. Without it everything still works, slowly.
//!
//! No result depends on it. Whatever is out of the ordinary goes back to the verb's own action, or to
//! the parse table.

mod arithmetic;
mod assumptions;
mod batches;
mod cache;
mod code;
mod entry;
mod execute;
mod facts;
mod fusion;
mod head_start;
mod lifting;
mod listing;
mod liveness;
mod lower;
mod parts;
mod rewrites;

pub use cache::{Cache, Dependents, Holder};
pub use entry::{apply, has_no_lines, join, on_items, reader, rounded, start};
pub use execute::{Resumption, Stop};
pub use head_start::{has_long_noun, head_start};
pub use listing::listing;
