//! Lines that stand where output does, and yet may have been typed. An update must not lose them.

use std::collections::HashSet;

use super::difference::Difference;
use super::document::{Document, after_prompt};
use super::playback::{is_explain, numbers_in_row};
use crate::syntax::{Lexeme, lex};

/// A reason to fear that mending a difference would delete something typed.
pub struct Doubt {
    /// Its number, from 1.
    pub line: usize,
    pub reason: &'static str,
}

const STRAY: &str = "this follows no sentence";
const SENTENCE: &str = "this may be a sentence or old output; \
    put a comment above a sentence, or delete old output";
const UNDERINDENTED: &str = "this may be a sentence or old output; \
    indent a sentence by three spaces, or delete old output";
const BODY: &str = "this may end a definition that the sentence above did not read; \
    mend the sentence, or delete old output";

impl Difference {
    /// Why the expected lines cannot be replaced, if they cannot.
    pub fn doubt(&self, document: &Document) -> Option<Doubt> {
        let doubt = |place: usize, reason| Doubt { line: self.expected.start + place + 1, reason };
        let Some(sentence) = self.sentence else { return Some(doubt(0, STRAY)) };
        let old: Vec<&[u8]> = self.expected.clone().map(|index| document.line(index)).collect();
        let new: HashSet<&[u8]> = self.actual.iter().map(|line| line.trim_ascii_end()).collect();
        let is_explained = is_explain(document.line(sentence));
        let steps = if is_explained { steps_of_explanation(&old) } else { 0 };
        let is_in_table = table_rows(&old);
        let has_outdent = old.iter().any(|line| !line.is_empty() && after_prompt(line).is_none());
        let is_flush = !is_explained && new.iter().all(|line| !line.starts_with(b" "));

        let reason = |place: usize| {
            let (line, text) = (old[place], old[place].trim_ascii());
            let is_printed = new.contains(line.trim_ascii_end());
            if text.is_empty() || place < steps || is_in_table[place] {
                None
            } else if after_prompt(line).is_some() {
                // Numbers are a sentence too, and one that prints itself.
                let is_echoed =
                    old.get(place + 1).is_some_and(|next| next.trim_ascii_end() == text);
                let may_be_typed = numbers_in_row(line).is_some() && (is_echoed || !has_outdent);
                (!is_printed || may_be_typed).then_some(SENTENCE)
            } else if is_printed {
                None
            } else if text == b")" || text.starts_with(b"}}") {
                Some(BODY)
            } else {
                let is_typed = is_flush && line.starts_with(b" ") && has_primitive(text);
                (is_typed || is_assignment(text)).then_some(UNDERINDENTED)
            }
        };
        (0..old.len()).find_map(|place| Some(doubt(place, reason(place)?)))
    }
}

/// How many lines of an old explanation come before its result, where no sentence can stand.
fn steps_of_explanation(lines: &[&[u8]]) -> usize {
    let is_outcome = |line: &&[u8]| line.starts_with(b"Result") || line.starts_with(b"|");
    let is_explanation = lines.first().is_some_and(|line| after_prompt(line).is_none());
    lines.iter().position(is_outcome).filter(|_| is_explanation).unwrap_or(0)
}

/// For each line, whether it is a row of numbers that lines up with an unindented one below it.
fn table_rows(lines: &[&[u8]]) -> Vec<bool> {
    let mut layout = None;
    let is_row = |line: &&[u8]| {
        let own = numbers_in_row(line).map(|count| (count, line.trim_ascii_end().len()));
        if !line.trim_ascii().is_empty() && own != layout {
            layout = own.filter(|_| after_prompt(line).is_none());
        }
        layout.is_some()
    };
    let mut rows: Vec<bool> = lines.iter().rev().map(is_row).collect();
    rows.reverse();
    rows
}

fn has_primitive(text: &[u8]) -> bool {
    lex(text).any(|(lexeme, _)| lexeme == Lexeme::Inflected)
}

fn is_assignment(text: &[u8]) -> bool {
    let mut words = lex(text);
    words.next().is_some_and(|(lexeme, _)| matches!(lexeme, Lexeme::Name | Lexeme::Quoted))
        && words.next().is_some_and(|(_, word)| &text[word] == b"=:")
}
