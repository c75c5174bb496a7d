//! Functions that work atom by atom. An [`Operation`] is declared once, as a rule for each type,
//! and from that come its loops for agreement, rank, tables, inserts, scans and windows.
//!
//! Only the innermost loops are compiled for each rule. They work on a block that fits in the
//! cache, and everything above them is shared by all the rules for a type.

mod booleans;
mod fault;
mod folds;
mod loops;
mod operation;
mod pairing;
mod rule;
mod scans;

pub use booleans::{boolean_prefixes, count_ones, running_counts};
pub use fault::{AtomResult, Fault};
pub use folds::{Axis, Reduction};
pub use loops::{OverflowFlag, each, pairs};
pub use operation::{Operation, pair_atoms};
pub use pairing::Pairing;
pub use rule::{
    careful, careful_monad, mixed, quick, quick_blocks, quick_monad, quick_test, total,
};
pub use scans::Running;
