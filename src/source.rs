//! Lines of source text, and places in them.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use crate::text::printable;

/// Where a line came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The keyboard, or piped input.
    Console,
    /// A script, by the name that it was given.
    File(Rc<Path>),
    /// A noun, as in `". text` or `3 : text`.
    Text,
    /// jlite's own library. Messages point at the user's code instead.
    Library,
}

/// A line of source, without its ending. Spans share it.
#[derive(Debug)]
pub struct Line {
    pub text: Vec<u8>,
    pub origin: Origin,
    /// Counted from 1.
    pub number: usize,
}

/// Some of one line: a word, a sentence, or all of it.
#[derive(Clone)]
pub struct Span {
    pub line: Rc<Line>,
    start: u32,
    end: u32,
}

impl Span {
    /// The whole of a new line.
    pub fn line(text: Vec<u8>, origin: Origin, number: usize) -> Span {
        Span { line: Rc::new(Line { text, origin, number }), start: 0, end: 0 }.whole_line()
    }

    /// The bytes of the line that this covers.
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn text(&self) -> &[u8] {
        &self.line.text[self.range()]
    }

    /// A part of this span, counted from its start.
    pub fn part(&self, range: Range<usize>) -> Span {
        let (start, end) = (self.start + range.start as u32, self.start + range.end as u32);
        Span { line: self.line.clone(), start, end }
    }

    /// What is left of this span after its first bytes.
    pub fn skip(&self, bytes: usize) -> Span {
        self.part(bytes..self.range().len())
    }

    /// The line that this is part of.
    pub fn whole_line(&self) -> Span {
        let end = u32::try_from(self.line.text.len()).unwrap_or(u32::MAX);
        Span { line: self.line.clone(), start: 0, end }
    }

    /// How many characters of the line come before a byte of it.
    pub fn characters_before(&self, byte: usize) -> usize {
        self.line.text[..byte].iter().filter(|&&byte| byte & 0xC0 != 0x80).count()
    }

    /// `FILE:LINE:COLUMN`, for a span in a file. Columns count characters, from 1.
    pub fn place(&self) -> Option<String> {
        let Origin::File(file) = &self.line.origin else { return None };
        let column = 1 + self.characters_before(self.range().start);
        Some(format!(
            "{}:{}:{column}",
            printable(file.as_os_str().as_encoded_bytes()),
            self.line.number
        ))
    }

    /// Whether it is no part of jlite's library.
    pub fn is_users(&self) -> bool {
        self.line.origin != Origin::Library
    }

    /// What comes before the first blank, and what follows the blanks after that.
    pub fn first_word(&self) -> (Span, Span) {
        let trimmed =
            |span: Span| span.skip(span.text().len() - span.text().trim_ascii_start().len());
        let text = trimmed(self.clone());
        let end = text.text().iter().position(u8::is_ascii_whitespace).unwrap_or(text.text().len());
        (text.part(0..end), trimmed(text.skip(end)))
    }

    /// The same text as a line of its own, so that a message shows nothing around it.
    pub fn alone(&self) -> Span {
        Span::line(self.text().into(), self.line.origin.clone(), self.line.number)
    }

    pub fn shares_line(&self, other: &Span) -> bool {
        Rc::ptr_eq(&self.line, &other.line)
    }

    /// From the start of this span to the end of another, if that is further on in the same line.
    pub fn through(&self, last: &Span) -> Span {
        let end = if self.shares_line(last) { self.end.max(last.end) } else { self.end };
        Span { line: self.line.clone(), start: self.start, end }
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        String::from_utf8_lossy(self.text()).fmt(formatter)
    }
}
