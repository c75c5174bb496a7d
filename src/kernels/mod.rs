//! Loops over slices. They know nothing of J's syntax.

pub mod atomic;
pub mod compress;
pub mod gather;
pub mod groups;
pub mod pattern;
pub mod radix;
pub mod scalar;
pub mod search;
pub mod sort;
