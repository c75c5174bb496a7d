//! Nouns as text.

mod console;
pub mod decimals;
pub mod encoding;
pub mod numerals;
pub mod picture;
mod settings;
mod table;

pub use console::print;
pub use settings::Settings;

use crate::error::Result;
use crate::noun::{Kind, Noun};
use picture::{Picture, plain_text};

/// `": noun`
pub fn format(noun: &Noun, settings: &Settings) -> Result<Noun> {
    let is_drawn = matches!(noun.kind(), Kind::Boxed | Kind::Wide | Kind::Unicode);
    if noun.is_sparse() || is_drawn && !noun.is_empty() {
        return Picture::of(noun, settings)?.to_noun(settings);
    }
    plain_text(noun, settings.precision)
}
