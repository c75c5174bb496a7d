//! What a noun is, and how it is stored. Nothing here can fail: the operations that allocate or
//! convert are in `array`.

mod append;
mod element;
mod rational;
mod scalar;
mod shape;
mod sparse;
mod storage;
mod symbol;

pub use append::{append, append_all};
pub use dashu_int::IBig as Extended;
pub(crate) use element::for_kind;
pub use element::{Buffer, Element, Kind, Stored};
pub use num_complex::Complex64 as Complex;
pub use rational::Rational;
pub use scalar::{Atom, Scalar};
pub use shape::{Shape, joined};
pub use sparse::Sparse;
pub use storage::{BYTES, Noun};
pub use symbol::Symbol;
