//! Running J. Values, the evaluator, the primitives and the library call each other, as the
//! language requires: `".` is a primitive that evaluates, and a name may load the library, which
//! is J. So they are one recursive whole, and nothing outside it is part of a cycle.

pub mod eval;
pub mod library;
pub mod optimise;
pub mod primitives;
pub mod representation;
pub mod runtime;
