//! An interpreter for the J array language.

// Each module uses only those above it.
mod noun;

mod name;
mod source;

mod vocabulary;

mod error;

mod limits;

mod array;

mod kernels;

mod syntax;

mod runtime;

mod display;

mod eval;

mod primitives;

mod library;

mod teach;

mod interpreter;

pub use interpreter::Interpreter;
pub use limits::Monitor;
pub use runtime::{Entry, Host, Reading, Stream};
