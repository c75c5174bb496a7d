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
use crate::limits::with_small_arrays;
use crate::noun::{Kind, Noun};
use crate::text::{clipped, printable};
use picture::{Picture, plain_text};

/// `": noun`
pub fn format(noun: &Noun, settings: &Settings) -> Result<Noun> {
    let is_drawn = matches!(noun.kind(), Kind::Boxed | Kind::Wide | Kind::Unicode);
    if noun.is_sparse() || is_drawn && !noun.is_empty() {
        return Picture::of(noun, settings)?.to_noun(settings);
    }
    plain_text(noun, settings.precision)
}

/// A noun as the console shows it, in lines that are safe to print, unless it is very large.
pub fn lines(noun: &Noun, settings: &Settings) -> Vec<String> {
    with_small_arrays(|| all_lines(noun, settings))
}

/// The same, for a noun of any size that the memory budget allows.
pub fn all_lines(noun: &Noun, settings: &Settings) -> Vec<String> {
    let mut text = Vec::new();
    if print(noun, settings, &mut text).is_err() {
        text = "(too large to show)".into();
    }
    text.split_inclusive(|&byte| byte == b'\n')
        .map(|line| printable(line.trim_ascii_end()))
        .collect()
}

/// One atom of a dense noun, by its place in the ravel, in a few characters that are safe to print.
pub fn atom(noun: &Noun, index: usize, settings: &Settings) -> String {
    match (noun.slice::<u8>(), noun.atom_at(index)) {
        (Some(bytes), _) if bytes[index] == b'\n' => "↵".into(),
        (Some(bytes), _) => printable(&bytes[index..=index]),
        (_, atom) => {
            clipped(&atom.map(|atom| lines(&atom, settings)).unwrap_or_default().concat(), 60)
        }
    }
}
