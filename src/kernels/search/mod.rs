//! Finding equal items: the machinery of index-of, member, less, nub and key.
//!
//! A few items are compared one by one. Whole numbers and characters from a narrow range index a
//! table directly. Everything else is hashed, floats in a way that respects tolerance. Rows and
//! short texts are first condensed to whole numbers, where they fit.

mod batch;
mod classify;
mod condense;
mod fingerprint;
mod hash_table;
mod items;
mod lanes;
mod locate;
mod short;

pub use classify::{Classes, class_sizes, classify, first_items};
pub use hash_table::End;
pub use locate::{Answer, Prepared, SHORT_LIST, locate, locate_in_rows, without};
pub use short::{sieve_bits, sieve_rows};
