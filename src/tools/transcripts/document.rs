//! Where the transcripts are in a file.

use std::ops::Range;

use super::flaws::{Flaw, flaws};
use crate::markdown::{blocks, normalised};
use crate::syntax::{decode, split_lines};

/// Whether a file is one transcript, or has them in fences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The whole file is one transcript.
    Plain,
    /// Each fence marked as J holds one.
    Markdown,
}

/// A file of transcripts. Its lines keep every byte, so that it can be written back.
pub struct Document {
    /// As it was saved.
    pub file: Vec<u8>,
    pub format: Format,
    /// What is amiss with its fences.
    pub flaws: Vec<Flaw>,
    pub(super) lines: Vec<DocumentLine>,
    pub(super) transcripts: Vec<Transcript>,
}

/// A line of a document, parted from its margin and its ending.
pub(super) struct DocumentLine {
    /// What belongs to the quotes and lists around its fence.
    pub margin: Vec<u8>,
    /// How many spaces at the start of the text stand for the end of a tab in the margin.
    pub padding: usize,
    pub text: Vec<u8>,
    pub ending: Vec<u8>,
}

/// The lines of one transcript in a document.
pub(super) struct Transcript {
    pub lines: Range<usize>,
    /// The marks that open its fence, if it has one.
    pub marks: Vec<u8>,
}

impl Document {
    pub fn new(file: &[u8], format: Format) -> Document {
        let text = decode(file);
        let mut lines = lines_of(&text);
        let (mut transcripts, mut found) = (Vec::new(), Vec::new());
        if format == Format::Plain {
            transcripts.push(Transcript { lines: 0..lines.len(), marks: Vec::new() });
        } else {
            // Margins are ASCII, so they are as long in this copy as in the file, whatever it holds.
            let markdown = normalised(&text);
            let blocks = blocks(&markdown);
            for fence in blocks.iter().flat_map(|block| block.transcripts()) {
                for (line, code) in lines[fence.line..].iter_mut().zip(&fence.lines) {
                    let spaces = std::iter::repeat_n(b' ', code.padding);
                    line.margin = line.text.splice(..code.margin, spaces).collect();
                    line.padding = code.padding;
                }
                let lines = fence.line..fence.line + fence.lines.len();
                transcripts.push(Transcript { lines, marks: fence.marks.into() });
            }
            found = flaws(&blocks);
        }
        Document { file: file.into(), format, flaws: found, lines, transcripts }
    }

    /// Whether it has nothing to check.
    pub fn is_empty(&self) -> bool {
        let mut lines = self.transcripts.iter().flat_map(|transcript| transcript.lines.clone());
        lines.all(|index| self.line(index).trim_ascii().is_empty())
    }

    pub(super) fn line(&self, index: usize) -> &[u8] {
        &self.lines[index].text
    }
}

fn lines_of(text: &[u8]) -> Vec<DocumentLine> {
    let mut rest = text;
    let line = |text: &[u8]| {
        rest = &rest[text.len()..];
        let ending;
        (ending, rest) =
            rest.split_at(if rest.starts_with(b"\r\n") { 2 } else { rest.len().min(1) });
        DocumentLine { margin: Vec::new(), padding: 0, text: text.into(), ending: ending.into() }
    };
    split_lines(text).map(line).collect()
}

/// What follows the prompt, if this line has one. A web page or an editor may have changed its spaces.
pub fn after_prompt(line: &[u8]) -> Option<&[u8]> {
    fn after_space(text: &[u8]) -> Option<&[u8]> {
        text.strip_prefix(b" ").or(text.strip_prefix("\u{a0}".as_bytes()))
    }
    line.strip_prefix(b"\t").or_else(|| after_space(after_space(after_space(line)?)?))
}
