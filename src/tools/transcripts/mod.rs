//! Transcripts: sentences indented by three spaces, each with what it prints below it.
//!
//! A transcript is played to an interpreter as its console. So a definition reads its own body, and
//! output that looks like a sentence is told from one by what the interpreter really printed.

mod difference;
mod document;
mod doubts;
mod flaws;
mod mending;
mod playback;
mod player;

pub use difference::Difference;
pub use document::{Document, Format, after_prompt};
pub use mending::mend;
pub use playback::{Failure, Playback, Spacing};
pub use player::Player;
