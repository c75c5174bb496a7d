//! What every verb does with nouns: allocate, convert, split into cells, compare and assemble.

mod allocate;
mod assemble;
mod cells;
mod convert;
mod dense;
mod frames;
mod keeping;
mod matching;
mod output;
mod rows;
mod sparse_cells;
mod splice;
mod tolerance;
mod views;

pub use allocate::{
    allocate, array_of, atom_count, build, collect, copies_between_polls, extend, filled, list,
    pad, product, reserve, try_collect,
};
pub use assemble::{Assembly, assemble, common_kind, fill_atom, pad_into};
pub use cells::{Cells, resolve_index};
pub use convert::Convert;
pub use frames::{
    FEW_EMPTIES, Traversal, agree, empty_frame, map_cell_pairs, map_cells, repeat_runs, repeated,
};
pub use keeping::box_all;
pub use matching::{exact_beyond_floats, matches};
pub use output::{Output, output};
pub use rows::every_nth;
pub(crate) use rows::for_rows;
pub use splice::{Piece, Splice, splice};
pub use tolerance::Tolerance;
pub use views::View;
