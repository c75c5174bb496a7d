//! Handing out a transcript's sentences, and judging what comes back.

use std::ops::Range;
use std::rc::Rc;

use super::difference::{Difference, shown};
use super::document::{Document, after_prompt};
use crate::error::Class;
use crate::machine::runtime::Reading;
use crate::syntax::{Lexeme, lex, split_lines};

/// Whether blank lines, and spaces at the ends of lines, count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Spaces at the ends of lines count, and so do blank lines, except before a comment or the end.
    Exact,
    /// An editor may have trimmed the lines, and blank ones may set examples apart.
    Loose,
}

/// The error that ended a sentence.
pub struct Failure {
    pub class: Class,
    pub message: String,
}

impl Failure {
    /// How a transcript shows it: by its class, unless the program gave it other words.
    fn summary(&self) -> String {
        let class = format!("|{}", self.class.text());
        let headline = self.message.lines().next().filter(|line| !line.starts_with(&class));
        headline.map_or(class, str::to_owned)
    }

    fn is_shown_by(&self, line: &[u8]) -> bool {
        let class = format!("|{}", self.class.text());
        line.starts_with(class.as_bytes()) || line == self.summary().as_bytes()
    }
}

/// How far a document has been played, and what has differed.
pub struct Playback {
    document: Rc<Document>,
    spacing: Spacing,
    blocks: std::vec::IntoIter<Range<usize>>,
    /// What is left of the block being played.
    unread: Range<usize>,
    sentence: Option<usize>,
    /// What the sentence has printed so far.
    pub(super) printed: Vec<u8>,
    pub differences: Vec<Difference>,
}

impl Playback {
    pub fn new(document: Rc<Document>, spacing: Spacing) -> Playback {
        let blocks: Vec<_> = document.transcripts.iter().map(|block| block.lines.clone()).collect();
        Playback {
            blocks: blocks.into_iter(),
            document,
            spacing,
            unread: 0..0,
            sentence: None,
            printed: Vec::new(),
            differences: Vec::new(),
        }
    }

    /// The number of the line that is running, from 1, and its text.
    pub fn running(&self) -> Option<(usize, String)> {
        self.sentence.map(|index| (index + 1, shown(self.document.line(index).trim_ascii())))
    }

    pub(super) fn read_line(&mut self, reading: Reading) -> Option<Vec<u8>> {
        match reading {
            Reading::Sentence => self.read_sentence(),
            Reading::Continuation => self.unread.next().map(|line| self.document.line(line).into()),
            Reading::Stopped => {
                self.judge(None);
                self.read_sentence()
            }
            Reading::Answer => self.read_answer(),
        }
    }

    fn read_sentence(&mut self) -> Option<Vec<u8>> {
        loop {
            let Some(index) = self.unread.next() else {
                self.unread = self.blocks.next()?;
                continue;
            };
            let line = self.document.line(index);
            if let Some(sentence) = after_prompt(line) {
                self.sentence = Some(index);
                return Some(sentence.into());
            } else if !line.trim_ascii().is_empty() {
                self.unread.start = self.output_end(index, &[]);
                let (expected, actual) = (index..self.unread.start, Vec::new());
                self.differences.push(Difference {
                    sentence: None,
                    expected,
                    actual,
                    message: None,
                });
            }
        }
    }

    /// An answer stands where a terminal would have shown it: just after what has been printed.
    fn read_answer(&mut self) -> Option<Vec<u8>> {
        let prompt = self.printed.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let finished = split_lines(&self.printed[..self.printed.len() - prompt.len()]).count();
        let line = self.document.line(self.unread.clone().nth(finished)?);
        let answer = line.strip_prefix(prompt)?.to_vec();
        self.printed.extend(answer.iter().chain(b"\n"));
        Some(answer)
    }

    /// Compares what the sentence has printed with the lines below it, and passes over them.
    pub fn judge(&mut self, failure: Option<Failure>) {
        let mut actual: Vec<Vec<u8>> = split_lines(&self.printed).map(Vec::from).collect();
        self.printed.clear();
        let start = self.unread.start;
        self.unread.start = self.output_end(start, &actual);
        let expected = start..self.without_padding(start + actual.len(), self.unread.start);
        let mut lines = expected.clone().map(|index| self.document.line(index));
        let agrees = actual.iter().all(|new| lines.next().is_some_and(|old| self.agree(old, new)))
            && match &failure {
                Some(failure) => {
                    lines.next().is_some_and(|line| failure.is_shown_by(line))
                        && lines.all(|detail| detail.starts_with(b"|"))
                }
                None => lines.next().is_none(),
            };
        if !agrees {
            actual.extend(failure.iter().map(|failure| failure.summary().into_bytes()));
            // Blank lines that set the old output apart are no part of it, however long the new is.
            let blanks =
                actual.iter().rev().take_while(|line| line.trim_ascii().is_empty()).count();
            let end = self.without_padding(start, self.unread.start) + blanks;
            let expected = start..end.min(self.unread.start);
            let (sentence, message) = (self.sentence, failure.map(|failure| failure.message));
            self.differences.push(Difference { sentence, expected, actual, message });
        }
    }

    fn agree(&self, expected: &[u8], actual: &[u8]) -> bool {
        expected == actual
            || self.spacing == Spacing::Loose
                && expected.trim_ascii_end() == actual.trim_ascii_end()
    }

    /// Where the next sentence is. An indented line is output if it is what was printed in that
    /// place, an outdated row of numbers there, or part of an outdated explanation. Any other is a
    /// sentence, which is never lost.
    fn output_end(&self, start: usize, actual: &[Vec<u8>]) -> usize {
        let is_explained = self.sentence.is_some_and(|index| is_explain(self.document.line(index)));
        let is_sentence = |&index: &usize| {
            let line = self.document.line(index);
            let is_output = |new: &Vec<u8>| self.agree(line, new) || are_like_rows(line, new);
            after_prompt(line).is_some_and(|rest| !(is_explained && rest.starts_with(b" ")))
                && !actual.get(index - start).is_some_and(is_output)
        };
        (start..self.unread.end).find(is_sentence).unwrap_or(self.unread.end)
    }

    /// Where some output ends without the blank lines that only set it apart from what follows.
    fn without_padding(&self, earliest: usize, mut end: usize) -> usize {
        let line = |index| self.document.line(index).trim_ascii();
        let allows_padding = self.spacing == Spacing::Loose
            || end == self.unread.end
            || line(end).starts_with(b"NB.");
        while allows_padding && end > earliest && line(end - 1).is_empty() {
            end -= 1;
        }
        end
    }
}

pub(super) fn is_explain(sentence: &[u8]) -> bool {
    sentence.trim_ascii().starts_with(b")explain")
}

/// Whether both are indented rows of equally many numbers.
fn are_like_rows(old: &[u8], new: &[u8]) -> bool {
    let numbers = |line| after_prompt(line).and_then(numbers_in_row);
    numbers(old).is_some() && numbers(old) == numbers(new)
}

/// How many numbers a line has, if it has nothing else.
pub(super) fn numbers_in_row(line: &[u8]) -> Option<usize> {
    let row = after_prompt(line).unwrap_or(line);
    let is_row = lex(row).all(|(lexeme, _)| lexeme == Lexeme::Numbers);
    is_row.then(|| row.split(|&byte| byte == b' ').filter(|word| !word.is_empty()).count())
}
