//! Lowering verbs and bodies to code.

mod assigned;
mod bodies;
mod builder;
mod primitives;
mod sentences;
mod verbs;

pub use bodies::body;
pub use builder::Builder;
pub use verbs::verb;
