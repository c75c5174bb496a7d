//! Arithmetic on single numbers of each type, with J's answers for zeros and infinities.

pub mod complex;
pub mod extended;
pub mod gamma;
pub mod integer;
pub mod modular;
pub mod pi;
pub mod products;
pub mod rational;
pub mod real;
pub mod trigonometry;
