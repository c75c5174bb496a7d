//! Nouns, verbs and modifiers as text.

mod atomic;
mod console;
pub mod encoding;
pub mod numerals;
mod picture;
mod table;

pub use atomic::atomic;

use crate::error::{Error, Result};
use crate::noun::{Kind, Noun};
use crate::runtime::{Settings, Value};
use picture::{Picture, plain_text};

/// What the console prints for a value: UTF-8, each line ended, cut to the output limits.
pub fn render(value: &Value, settings: &Settings) -> Result<Vec<u8>> {
    let mut output = Vec::new();
    match value {
        Value::Noun(noun) => console::print(noun, settings, &mut output)?,
        _ => console::print(&Noun::text(linear(value)?), settings, &mut output)?,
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

/// `5!:5`: text that would make this value.
pub fn linear(_value: &Value) -> Result<Vec<u8>> {
    Err(Error::nonce("5!:5"))
}
