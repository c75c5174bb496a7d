//! The public interface, and the fuller one that the `jlite` command uses.

mod check;
mod driver;
mod embedded;
mod error;
mod noun;
pub mod panics;

pub use check::check;
pub use driver::{Ending, Session};
pub use embedded::Interpreter;
pub use error::Error;
pub use noun::Noun;
