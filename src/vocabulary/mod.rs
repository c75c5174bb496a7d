//! J's words, each declared once: spelling, part of speech, ranks and English names.

mod control;
mod grammar;
pub mod monads;
mod primitives;

pub use control::Control;
pub use grammar::{INFINITE, Part, Ranks};
pub use primitives::Primitive;
