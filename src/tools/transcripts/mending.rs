//! Writing what was printed into a file, and changing nothing else.

use std::collections::HashMap;

use super::difference::Difference;
use super::document::{Document, DocumentLine};
use crate::syntax::{decode, encode_like};

const TAB_STOP: usize = 4;

/// The file with what was printed in place of what was expected, unless its encoding cannot hold
/// that. The differences must be in order.
pub fn mend(document: &Document, differences: &[Difference]) -> Option<Vec<u8>> {
    let lines = &document.lines;
    let longer = longer_fences(document, differences);
    let usual_ending = lines.first().map(|line| &line.ending[..]).filter(|end| !end.is_empty());
    let ending_of = |line: &DocumentLine| match &line.ending[..] {
        [] => usual_ending.unwrap_or(b"\n").to_vec(),
        ending => ending.to_vec(),
    };
    let kept = |index: usize| {
        let line = &lines[index];
        let mut text = [&line.margin, &line.text[line.padding..]].concat();
        if let Some(&(mark, length)) = longer.get(&index) {
            let start = text.iter().position(|&byte| byte == mark).unwrap_or(0);
            let missing = length.saturating_sub(run_of(mark, &text[start..]));
            text.splice(start..start, vec![mark; missing]);
        }
        (text, ending_of(line))
    };
    let (mut mended, mut copied) = (Vec::new(), 0);
    for Difference { sentence, expected, actual, .. } in differences {
        let Some(sentence) = sentence.map(|index| &lines[index]) else { continue };
        let margin = exact_margin(sentence);
        mended.extend((copied..expected.start).map(kept));
        mended.extend(actual.iter().map(|line| {
            let margin = if line.is_empty() { margin.trim_ascii_end() } else { &margin };
            ([margin, line].concat(), ending_of(sentence))
        }));
        copied = expected.end;
    }
    mended.extend((copied..lines.len()).map(kept));
    let is_unended = lines.last().is_some_and(|line| line.ending.is_empty());
    if let Some((_, ending)) = mended.last_mut().filter(|(text, _)| is_unended && !text.is_empty())
    {
        ending.clear();
    }
    let text: Vec<u8> =
        mended.into_iter().flat_map(|(text, ending)| [text, ending]).flatten().collect();
    let is_whole = encode_like(&document.file, &decode(&document.file))? == document.file;
    encode_like(&document.file, &text).filter(|_| is_whole)
}

/// The lines of the fences that new output would close, each with the mark and length it needs.
fn longer_fences(document: &Document, differences: &[Difference]) -> HashMap<usize, (u8, usize)> {
    let mut longer = HashMap::new();
    for Difference { expected, actual, .. } in differences {
        let place = document.transcripts.partition_point(|other| other.lines.end < expected.start);
        let Some(transcript) = document.transcripts.get(place) else { continue };
        let Some(&mark) = transcript.marks.first() else { continue };
        let runs = actual.iter().map(|line| run_of(mark, line.trim_ascii_start()));
        if let Some(longest) = runs.max().filter(|&run| run >= transcript.marks.len()) {
            for line in [transcript.lines.start - 1, transcript.lines.end] {
                let (_, length) = longer.entry(line).or_insert((mark, 0));
                *length = (longest + 1).max(*length);
            }
        }
    }
    longer
}

fn run_of(mark: u8, text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte == mark).count()
}

/// A sentence's margin, with spaces for a last tab that reaches into its prompt.
fn exact_margin(sentence: &DocumentLine) -> Vec<u8> {
    let columns = |margin: &[u8]| {
        let step = |column: usize, &byte: &u8| {
            if byte == b'\t' { (column + 1).next_multiple_of(TAB_STOP) } else { column + 1 }
        };
        margin.iter().fold(0, step)
    };
    match &sentence.margin[..] {
        [before @ .., b'\t'] if sentence.padding > 0 => {
            let spaces =
                columns(&sentence.margin).saturating_sub(columns(before) + sentence.padding);
            [before, &vec![b' '; spaces]].concat()
        }
        margin => margin.into(),
    }
}
