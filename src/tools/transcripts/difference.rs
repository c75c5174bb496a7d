//! Showing the places where a transcript and the interpreter disagree.

use std::ops::Range;

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::document::Document;
use crate::text::printable;

/// No more lines than this are compared for show, from each side.
const MOST_LINES: usize = 40;
const WIDEST_LINE: usize = 1000;

/// A sentence whose output is not what the transcript says.
pub struct Difference {
    /// The line of the sentence, unless the text at fault follows none.
    pub(super) sentence: Option<usize>,
    /// The lines that say what it prints.
    pub(super) expected: Range<usize>,
    pub(super) actual: Vec<Vec<u8>>,
    /// The whole message, if the sentence failed.
    pub(super) message: Option<String>,
}

impl Difference {
    /// The place, the sentence, then what was expected (`-`) and what was printed (`+`).
    pub fn describe(&self, document: &Document, file: &str) -> String {
        let Some(sentence) = self.sentence else {
            let (number, line) = (self.expected.start + 1, document.line(self.expected.start));
            let fault = "this follows no sentence; indent a sentence by three spaces";
            return format!("{file}:{number}: {fault}\n-{}\n", shown(line));
        };
        let mut text = format!("{file}:{}:\n {}\n", sentence + 1, shown(document.line(sentence)));
        let expected: Vec<&[u8]> = self.expected.clone().map(|line| document.line(line)).collect();
        let actual: Vec<&[u8]> = self.actual.iter().map(Vec::as_slice).collect();
        let common = expected.iter().zip(&actual).take_while(|(old, new)| old == new).count();
        let skipped = common.saturating_sub(MOST_LINES / 2);
        let [old, new] =
            [&expected, &actual].map(|all| &all[skipped..all.len().min(skipped + MOST_LINES)]);
        if skipped > 0 {
            text += " ...\n";
        }
        for run in capture_diff_slices(Algorithm::Myers, old, new) {
            for change in run.iter_changes(old, new) {
                let line = change.value();
                // Spaces at the end of a line would make a difference that nobody could see.
                let is_padded = change.tag() != ChangeTag::Equal && line.ends_with(b" ");
                let end = if is_padded { "¶" } else { "" };
                text += &format!("{}{}{end}\n", change.tag(), shown(line));
            }
        }
        if expected.len().max(actual.len()) > skipped + MOST_LINES {
            text += " ...\n";
        }
        let details = self.message.iter().flat_map(|message| message.lines().skip(1));
        text + &details.map(|line| format!(" {line}\n")).collect::<String>()
    }

    /// Its sentence, or else the text that follows none.
    pub fn quote(&self, document: &Document) -> String {
        shown(document.line(self.sentence.unwrap_or(self.expected.start)).trim_ascii())
    }
}

pub(super) fn shown(line: &[u8]) -> String {
    printable(&line[..line.len().min(WIDEST_LINE)])
}
