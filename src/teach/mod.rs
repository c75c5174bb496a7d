//! What makes jlite a tool for learning: messages, explanations, help and the course.

pub mod explain;
pub mod messages;
pub mod transcripts;
