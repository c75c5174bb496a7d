//! Putting items in order.
//!
//! Values from a narrow range are counted. Others are turned into words that sort as they do, and
//! the words are distributed by their leading bits. Short lists, and items that the words cannot
//! tell apart, are merged by comparison.

mod compare;
mod grade;
mod merge;
mod radix;
mod values;

pub use compare::{Ordered, compare_runs};
pub use grade::{Direction, grade};
pub use radix::extremes;
pub use values::sort_runs;
