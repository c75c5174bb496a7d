//! The public interface, and the fuller one that the `jlite` command uses.

mod check;
mod embedded;
mod error;
mod noun;
pub mod panics;
mod session;

pub use check::check;
pub use embedded::Interpreter;
pub use error::Error;
pub use noun::Noun;
pub use session::{Ending, Session};
