//! Markdown, as pulldown-cmark reads it.
//!
//! `blocks` and `fences` find the structure of a text, and `prose` keeps a block for a renderer.

mod blocks;
mod fences;
mod prose;
mod tags;

pub use blocks::{Block, BlockKind, blocks, is_comment, normalised};
pub use fences::{Fence, names_j};
pub use prose::Prose;
pub use tags::Inline;
