//! What makes jlite a tool for learning: messages, explanations, help and the course.

pub mod messages;
pub mod transcripts;
