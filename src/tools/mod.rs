//! What makes jlite a tool for learning: messages, explanations, help and the course.

pub mod assistant;
pub mod commands;
pub mod course;
pub mod debugger;
pub mod explain;
pub mod help;
pub mod messages;
pub mod transcripts;
pub mod workspace;
