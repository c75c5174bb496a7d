//! Loops over slices. They know nothing of J's syntax.

pub mod atomic;
pub mod compress;
mod curves;
pub mod factoring;
pub mod gather;
pub mod generators;
pub mod groups;
pub mod linear;
pub mod modular_matrix;
pub mod pattern;
mod prefetch;
pub mod products;
pub mod radix;
pub mod roots;
pub mod scalar;
pub mod search;
pub mod sieve;
pub mod sort;

#[cfg(test)]
mod models;
