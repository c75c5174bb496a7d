//! Sparse arrays: the verb `$.`, and what every other verb does with them.

mod apply;
mod atomwise;
mod entries;
mod parts;
mod product;
mod reduce;
mod structure;

pub use apply::apply;
pub use parts::{inspect, make};
