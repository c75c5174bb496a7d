//! Cutting the user's text down, so that no line, name or path can make a message long.

use crate::source::Span;
use crate::text::printable;

/// How many bytes of a long line are shown on each side of the fault.
const CONTEXT: usize = 60;
const LONGEST_PARAGRAPH: usize = 600;

/// A span with some of its line around it, safe to print.
pub struct Excerpt {
    /// `FILE:LINE:COLUMN`, for a span in a file.
    pub place: Option<String>,
    pub before: String,
    pub word: String,
    pub after: String,
}

impl Excerpt {
    pub fn of(span: &Span) -> Excerpt {
        let (line, range) = (&span.line.text, span.range());
        let start = boundary(line, range.start.saturating_sub(CONTEXT));
        let middle = boundary(line, range.end.min(range.start + CONTEXT));
        let end = boundary(line, line.len().min(middle + CONTEXT));
        let dots = |is_cut| if is_cut { "..." } else { "" }.to_owned();
        Excerpt {
            place: span.place().map(|place| printable(place.as_bytes())),
            before: dots(start > 0) + &printable(line[start..range.start].trim_ascii_start()),
            word: printable(&line[range.start..middle.max(range.start)]),
            after: printable(&line[middle..end]) + &dots(end < line.len()),
        }
    }
}

pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_PARAGRAPH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// The start of the character that this byte is part of.
fn boundary(text: &[u8], place: usize) -> usize {
    (place.saturating_sub(3)..=place)
        .rfind(|&place| text.get(place).is_none_or(|&byte| byte & 0xC0 != 0x80))
        .unwrap_or(place)
}
