//! Putting items in order.
//!
//! Values from a narrow range are counted. Others are turned into words that sort as they do, and
//! the words are sorted by their leading digits. Items that the words cannot tell apart
//! are merged by comparison.

mod compare;
mod grade;
mod intervals;
mod merge;
mod packing;
mod radix;
mod values;

pub use grade::{Direction, grade, grade_runs};
pub use intervals::intervals;
pub use packing::pack_rows;
pub use radix::extremes;
pub use values::sort_runs;
