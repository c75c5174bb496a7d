//! Markdown, as pulldown-cmark reads it.
//!
//! `blocks` and `fences` find the structure of a text, and leave its prose as Markdown. `terminal`
//! lays that out.

mod blocks;
mod fences;
mod terminal;

pub use blocks::{Block, BlockKind, blocks, is_comment, normalised};
pub use fences::Fence;
pub use terminal::Screen;
