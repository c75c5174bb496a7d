//! What sentences mean, by every route that a sentence can take.

mod session;

mod assistance;
mod course;
mod explanations;
mod mistakes;
mod programs;
mod reports;
mod shortcuts;
mod transcripts;
