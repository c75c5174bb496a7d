//! Running sentences: J's parse table, the plans that cache its work, and explicit definitions.

mod assignment;
mod body;
mod define;
mod flow;
mod formulas;
mod grammar;
mod inline_cache;
mod plan;
mod planner;
mod registers;
mod script;
mod sentence;
mod table;
mod words;

pub use define::{define, read_body};
pub use grammar::{Category, next_rule};
pub use script::{Echo, evaluate_line, execute, run_line, run_lines, run_script, show};
pub use words::Outcome;
