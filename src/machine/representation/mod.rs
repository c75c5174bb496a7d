//! Verbs and modifiers as text and as nouns: what `5!:` gives, and the console shows.

mod atomic;
mod boxed;
mod linear;
mod phrase;
mod spelling;
mod tree;

pub use atomic::atomic;
pub use boxed::boxed;
pub use linear::{as_written, gerund, linear, one_valence, parenthesised};
pub use tree::tree;

use super::runtime::Value;
use crate::display::{self, Settings};
use crate::error::Result;
use crate::noun::Noun;
use linear::LinearStyle;

/// What the console prints for a value: UTF-8, each line ended, cut to the output limits.
pub fn render(value: &Value, settings: &Settings) -> Result<Vec<u8>> {
    let mut output = Vec::new();
    if let Value::Noun(noun) = value {
        display::print(noun, settings, &mut output)?;
        return Ok(output);
    }
    for form in &settings.verb_forms {
        let shown = match form {
            1 => Noun::atom(atomic(value)?),
            2 => boxed(value)?,
            4 => tree(value, settings)?,
            _ => {
                let style = LinearStyle {
                    precision: settings.precision,
                    encloses_all: *form == 6,
                    keeps_braces: true,
                    keeps_lines: false,
                };
                Noun::text(linear::write(value, style)?)
            }
        };
        display::print(&shown, settings, &mut output)?;
    }
    Ok(output)
}
