//! An interpreter for the J array language.
//!
//! An [`Interpreter`] runs J sentences, and reaches the world only through a [`Host`]. Arrays pass
//! in and out as a [`Noun`], which converts to and from an [`ndarray::Array`].
//!
//! ```
//! use jlite::ndarray::{Array1, array};
//! use jlite::{Host, Interpreter, Stream};
//!
//! struct Quiet;
//!
//! impl Host for Quiet {
//!     fn write(&mut self, _: Stream, _: &[u8]) -> std::io::Result<()> {
//!         Ok(())
//!     }
//! }
//!
//! let mut j = Interpreter::new(Quiet);
//! j.run("mean =: +/ % #")?;
//! j.set("marks", array![[1.0, 2.0, 3.0], [3.0, 6.0, 4.0]])?;
//! let means: Array1<f64> = j.evaluate("mean marks")?.try_into()?;
//! assert_eq!(means, array![2.0, 4.0, 3.5]);
//! assert_eq!(j.evaluate("marks + 1 2 3").unwrap_err().class(), "length error");
//! # Ok::<(), jlite::Error>(())
//! ```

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

mod display;

mod pictures;

mod machine;

mod markdown;

mod tools;

mod session;

pub use limits::Monitor;
pub use machine::runtime::{Entry, Host, Reading, Stream};
pub use ndarray;
pub use session::{Error, Interpreter, Noun};

/// What the `jlite` command and the tests need. It is no part of the public interface, and may
/// change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::limits::{afford, supervise};
    pub use crate::machine::eval::Echo;
    pub use crate::machine::runtime::Strategy;
    pub use crate::session::{Ending, Session, check, panics};
    pub use crate::syntax::{Lexeme, decoder, lex};
    pub use crate::tools::commands::COMMANDS;
    pub use crate::tools::messages::printable;
    pub use crate::tools::transcripts::{Difference, Document, Format, Spacing, mend};
    pub use crate::vocabulary::{Control, Part, Primitive};
}
