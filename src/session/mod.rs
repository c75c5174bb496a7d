//! The public interface: a session for front ends, and a smaller one for programs that embed J.

mod check;
pub mod classroom;
mod driver;
mod embedded;
mod error;
mod noun;
mod panics;
mod playing;

pub use check::Check;
pub use driver::{Ending, Session};
pub use embedded::Interpreter;
pub use error::Error;
pub use noun::Noun;
