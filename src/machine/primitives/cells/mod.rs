//! What primitives do to all the cells of their arguments at once. Each is given dense arguments
//! that have atoms. It may decline or fail, and the cells are then taken one by one.

pub mod search;
pub mod structure;
