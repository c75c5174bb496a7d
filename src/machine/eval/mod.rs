//! Running sentences by J's parse table, and explicit definitions sentence by sentence.

pub mod assignment;
pub mod body;
mod define;
mod flow;
mod grammar;
mod script;
mod sentence;
pub mod table;
pub mod words;

pub use define::{Program, define, read_body};
pub use flow::{assert, next_item, selects};
pub use grammar::{Category, next_rule};
pub use script::{
    Echo, RecentAssignments, RecentSentences, evaluate_line, execute, execute_text, optimised,
    run_line, run_lines, run_script, show,
};
pub use sentence::Sentence;
pub use words::Outcome;
