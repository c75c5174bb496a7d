//! What a noun is, and how it is stored. Nothing here can fail: the operations that allocate or
//! convert are in `array`.

mod element;
mod rational;
mod sparse;
mod storage;
mod symbol;

pub use dashu::integer::IBig as Extended;
pub(crate) use element::for_kind;
pub use element::{Element, Kind};
pub use num_complex::Complex64 as Complex;
pub use rational::Rational;
pub use sparse::Sparse;
pub use storage::{Atom, Noun, Shape};
pub use symbol::Symbol;
