//! Nouns, verbs and modifiers as text.

mod atomic;
mod boxed;
mod console;
pub mod decimals;
pub mod encoding;
mod linear;
pub mod numerals;
mod phrase;
mod picture;
mod spelling;
mod table;
mod tree;

pub use atomic::atomic;
pub use boxed::boxed;
pub use linear::{linear, one_valence, parenthesised};
pub use tree::tree;

use crate::error::Result;
use crate::noun::{Kind, Noun};
use crate::runtime::{Settings, Value};
use linear::Style;
use picture::{Picture, plain_text};

/// What the console prints for a value: UTF-8, each line ended, cut to the output limits.
pub fn render(value: &Value, settings: &Settings) -> Result<Vec<u8>> {
    let mut output = Vec::new();
    if let Value::Noun(noun) = value {
        console::print(noun, settings, &mut output)?;
        return Ok(output);
    }
    for form in &settings.verb_forms {
        let shown = match form {
            1 => Noun::atom(atomic(value)?),
            2 => boxed(value)?,
            4 => tree(value, settings)?,
            _ => {
                let style = Style {
                    precision: settings.precision,
                    encloses_all: *form == 6,
                    keeps_braces: true,
                };
                Noun::text(linear::write(value, style)?)
            }
        };
        console::print(&shown, settings, &mut output)?;
    }
    Ok(output)
}

/// `": noun`
pub fn format(noun: &Noun, settings: &Settings) -> Result<Noun> {
    let is_drawn = matches!(noun.kind(), Kind::Boxed | Kind::Wide | Kind::Unicode);
    if noun.is_sparse() || is_drawn && !noun.is_empty() {
        return Picture::of(noun, settings)?.to_noun(settings);
    }
    plain_text(noun, settings.precision)
}
