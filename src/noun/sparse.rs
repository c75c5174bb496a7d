//! The parts of a sparse array.

use super::Noun;

/// An array that stores only the cells which differ from one background atom.
#[derive(Clone, Debug)]
pub struct Sparse {
    /// The sparse axes, in ascending order. The others are dense, and make up each stored cell.
    pub axes: Vec<usize>,
    /// The atom wherever nothing is stored. It has the type of `values`.
    pub element: Noun,
    /// For each stored cell in ascending order, its index on each sparse axis.
    pub indices: Vec<usize>,
    /// The stored cells, as the items of a dense array.
    pub values: Noun,
}
