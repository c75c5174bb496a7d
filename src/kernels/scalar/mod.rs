//! Arithmetic on single numbers of each type, with J's answers for zeros and infinities.

pub mod complex;
pub mod extended;
pub mod integer;
pub mod rational;
pub mod real;
