//! English for nouns, shapes and parts of speech.

use super::literals::{Fidelity, literal};
use crate::machine::runtime::Value;
use crate::noun::{Kind, Noun};
use crate::text::{axes, printable};
use crate::vocabulary::Part;

/// The most bytes of J that are quoted inside a sentence of English.
const LONGEST_QUOTE: usize = 48;
/// The most atoms of a list that are shown.
const MOST_ATOMS: usize = 8;

/// Some J, in backquotes.
pub fn quoted(text: &[u8]) -> String {
    let text = text.trim_ascii();
    let dots = if text.len() > LONGEST_QUOTE { " ..." } else { "" };
    code(&(printable(&text[..text.len().min(LONGEST_QUOTE)]) + dots))
}

/// The same, for J that is safe to print and is not to be cut.
pub fn code(text: &str) -> String {
    if text.contains('`') { format!("`` {text} ``") } else { format!("`{text}`") }
}

/// "1 item", "3 items"
pub fn counted(count: usize, thing: &str) -> String {
    let ending = if thing.ends_with('x') { "es" } else { "s" };
    format!("{count} {thing}{}", if count == 1 { "" } else { ending })
}

/// "a list of 3 numbers", "a verb"
pub fn kind_of(value: &Value) -> String {
    value.as_noun().map_or_else(|| part(value.part()).into(), summary)
}

/// "a verb", "an adverb"
pub fn part(part: Part) -> &'static str {
    match part {
        Part::Noun => "a noun",
        Part::Verb => "a verb",
        Part::Adverb => "an adverb",
        Part::Conjunction => "a conjunction",
    }
}

/// What a learner calls one atom of this type.
pub fn atom(kind: Kind) -> &'static str {
    match kind {
        Kind::Boxed => "box",
        Kind::Symbol => "symbol",
        Kind::Complex => "complex number",
        _ if kind.is_text() => "character",
        _ => "number",
    }
}

/// "numbers", "boxes"
pub fn atoms(kind: Kind) -> String {
    counted(0, atom(kind))["0 ".len()..].into()
}

/// "a number", "a list of 3 boxes", "a table of characters, of shape 2 3"
pub fn summary(noun: &Noun) -> String {
    match noun.shape() {
        [] => format!("a {}", atom(noun.kind())),
        [0] => "an empty list".into(),
        &[length] => format!("a list of {}", counted(length, atom(noun.kind()))),
        shape @ [_, _] => format!("a table of {}, of shape {}", atoms(noun.kind()), axes(shape)),
        shape => format!("an array of {}, of shape {}", atoms(noun.kind()), axes(shape)),
    }
}

/// An atom, or the start of a list, as it could be typed. Anything larger has no such glimpse.
pub fn glimpse(noun: &Noun) -> Option<String> {
    if noun.rank() > 1 || noun.is_empty() || noun.is_sparse() {
        return None;
    }
    let most = if noun.kind().is_text() { 4 * MOST_ATOMS } else { MOST_ATOMS };
    let start = if noun.len() > most { noun.items(0..most).ok()? } else { noun.clone() };
    let text = literal(&start, Fidelity::Display)?;
    (text.len() <= 2 * LONGEST_QUOTE)
        .then(|| format!("{text}{}", if noun.len() > most { " ..." } else { "" }))
}

/// "`1 2`, a list of 2 numbers"
pub fn portrait(noun: &Noun) -> String {
    match glimpse(noun) {
        Some(text) => format!("{}, {}", code(&text), summary(noun)),
        None => summary(noun),
    }
}

pub fn size(bytes: usize) -> String {
    let mut size = bytes as f64;
    for unit in ["bytes", "kB", "MB", "GB", "TB"] {
        if size < 1000.0 {
            return format!("{size:.0} {unit}");
        }
        size /= 1000.0;
    }
    "more than 1000 TB".into()
}
