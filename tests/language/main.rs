//! What sentences mean, by every route that a sentence can take.

mod session;

mod course;
mod explanations;
mod mistakes;
mod programs;
mod shortcuts;
mod transcripts;
