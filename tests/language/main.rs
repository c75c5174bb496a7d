//! What sentences mean, by every route that a sentence can take.

mod session;

mod agreement;
mod assistance;
mod course;
mod debugger;
mod editing;
mod explanations;
mod formatting;
mod labs;
mod mistakes;
mod near_misses;
mod optimiser;
mod programs;
mod reports;
mod steps;
mod transcripts;
