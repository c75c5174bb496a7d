//! An interpreter for the J array language.
//!
//! An [`Interpreter`] runs J sentences, and reaches the world only through a [`Host`]. Arrays pass
//! in and out as a [`Noun`], which converts to and from an [`ndarray::Array`].
//!
//! A front end, such as a prompt, a page or a notebook, uses a [`Session`] instead. Its host is
//! shown each [`Report`], and an [`Assistant`] helps with the text that is being typed.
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

#![deny(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]
#![deny(missing_docs)]

// Each module uses only those above it.
mod noun;

mod text;

mod name;
mod source;

mod vocabulary;

mod error;

mod limits;

mod array;

mod kernels;

mod syntax;

mod display;

mod markdown;

mod report;

mod render;

mod machine;

mod tools;

mod session;

pub use limits::Monitor;
#[cfg(target_family = "wasm")]
pub use limits::set_engine;
pub use machine::eval::Echo;
pub use machine::runtime::{Entry, Host, Reading, Stream};
pub use ndarray;
pub use report::{Report, Role};
pub use session::{Check, Ending, Error, Interpreter, Noun, Session};
pub use text::printable;
pub use tools::assistant::{Assistant, Inspection, Piece, Token};

/// What the command and the playground share. It is no part of the interface, and may change in any
/// release.
#[doc(hidden)]
pub mod internal {
    pub use crate::render::{STYLE, to_png, to_svg};
    pub use crate::session::classroom::{Examination, Invigilator, Named};
    pub use crate::tools::analysis::{
        Analysis, Completion, Disk, Edit, Fix, Heading, Hover, Place, Problem, Project,
    };
    pub use crate::tools::assistant::analyse;
    pub use crate::tools::formatter::{Refusal, format_file, formatting};
    pub use crate::tools::memory_files::Files;
    pub use crate::tools::sandbox::{MOST_STORED, Sandbox};
}
