//! Loops over slices. They know nothing of J's syntax.

pub mod compress;
pub mod gather;
