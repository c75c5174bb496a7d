//! Where the transcripts are in a file.

use std::ops::Range;

use crate::syntax::{decode, split_lines};
use crate::teach::markdown::Fence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The whole file is one transcript.
    Plain,
    /// Each fence marked `j` holds one.
    Markdown,
}

pub struct Document {
    lines: Vec<Vec<u8>>,
    /// For each line, how many of its bytes only indent the fence around it.
    margins: Vec<usize>,
    /// The lines of each transcript.
    pub(super) blocks: Vec<Range<usize>>,
    has_mark: bool,
    ending: &'static [u8],
}

impl Document {
    pub fn new(file: &[u8], format: Format) -> Document {
        let text = decode(file);
        let lines: Vec<Vec<u8>> = split_lines(&text).map(Vec::from).collect();
        let mut margins = vec![0; lines.len()];
        let blocks = match format {
            Format::Plain => std::iter::once(0..lines.len()).collect(),
            Format::Markdown => fenced_blocks(&lines, &mut margins),
        };
        let has_returns = text.windows(2).any(|pair| pair == b"\r\n");
        let ending: &[u8] = if has_returns { b"\r\n" } else { b"\n" };
        Document { lines, margins, blocks, has_mark: *text != *file, ending }
    }

    pub(super) fn line(&self, index: usize) -> &[u8] {
        &self.lines[index][self.margins[index]..]
    }

    /// The file with some runs of lines replaced. They must be in order, each after a sentence.
    pub(super) fn edited<'a>(
        &self,
        edits: impl Iterator<Item = (usize, Range<usize>, &'a [Vec<u8>])>,
    ) -> Vec<u8> {
        let mut file = Vec::from(if self.has_mark { "\u{feff}" } else { "" });
        let mut add = |margin: usize, lines: &[Vec<u8>]| {
            for line in lines {
                file.resize(file.len() + if line.is_empty() { 0 } else { margin }, b' ');
                file.extend(line.iter().chain(self.ending));
            }
        };
        let mut copied = 0;
        for (sentence, old, new) in edits {
            add(0, &self.lines[copied..old.start]);
            add(self.margins[sentence], new);
            copied = old.end;
        }
        add(0, &self.lines[copied..]);
        file
    }
}

fn fenced_blocks(lines: &[Vec<u8>], margins: &mut [usize]) -> Vec<Range<usize>> {
    let (mut blocks, mut index) = (Vec::new(), 0);
    while let Some(line) = lines.get(index) {
        index += 1;
        let Some(fence) = Fence::opened_by(line) else { continue };
        let length = lines[index..].iter().take_while(|line| !fence.is_closed_by(line)).count();
        if fence.holds_j {
            for inside in index..index + length {
                margins[inside] = fence.margin(&lines[inside]);
            }
            blocks.push(index..index + length);
        }
        index += length + 1;
    }
    blocks
}

/// What follows the prompt, if this line has one. A web page or an editor may have changed its spaces.
pub fn after_prompt(line: &[u8]) -> Option<&[u8]> {
    fn after_space(text: &[u8]) -> Option<&[u8]> {
        text.strip_prefix(b" ").or(text.strip_prefix("\u{a0}".as_bytes()))
    }
    line.strip_prefix(b"\t").or_else(|| after_space(after_space(after_space(line)?)?))
}
