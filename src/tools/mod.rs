//! What makes jlite a tool for learning: messages, explanations, help and the course.

pub mod analysis;
pub mod assistant;
pub mod commands;
pub mod course;
pub mod debugger;
pub mod explain;
pub mod formatter;
pub mod help;
pub mod memory_files;
pub mod messages;
pub mod rehearsal;
pub mod sandbox;
pub mod transcripts;
pub mod workspace;
