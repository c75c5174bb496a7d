//! The words for errors.

use crate::error::Error;
use crate::runtime::Runtime;

/// The whole message for an error, each line ended. It holds ANSI colours only if `has_colour`.
pub fn describe(_runtime: &mut Runtime, error: &Error, _has_colour: bool) -> String {
    format!("|{}\n|{:?}\n", error.class().text(), error.cause())
}
