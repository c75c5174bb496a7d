//! Setting a message out. Every line starts with `|`, as J's do, which is how a transcript tells an
//! error from output.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::source::{Origin, Span};

const WIDEST: usize = 80;
/// How many bytes of a long line are shown on each side of the fault.
const CONTEXT: usize = 60;
/// A paragraph is cut here, so that no name or path can make a message long.
const LONGEST_PARAGRAPH: usize = 600;

const FAULT: Style = AnsiColor::Red.on_default().bold();
const HINT: Style = AnsiColor::Green.on_default();
const QUIET: Style = Style::new().dimmed();

pub struct Page {
    text: String,
    /// How much of a line is left after the `|`.
    width: usize,
    has_colour: bool,
}

impl Page {
    pub fn new(columns: Option<usize>, has_colour: bool) -> Page {
        Page {
            text: String::new(),
            width: columns.unwrap_or(WIDEST).clamp(30, WIDEST) - 2,
            has_colour,
        }
    }

    pub fn headline(&mut self, text: &str) {
        for line in shortened(text).lines().take(8).chain(text.is_empty().then_some("")) {
            self.line(FAULT, "", &printable(line.as_bytes()));
        }
    }

    /// Where a span is, and its line with the span underlined.
    pub fn excerpt(&mut self, span: &Span) {
        if let Some(place) = place(span) {
            self.line(QUIET, " at ", &printable(place.as_bytes()));
        }
        let (line, range) = (&span.line.text, span.range());
        let start = boundary(line, range.start.saturating_sub(CONTEXT));
        let middle = boundary(line, range.end.min(range.start + CONTEXT));
        let end = boundary(line, line.len().min(middle + CONTEXT));
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let before = format!(
            "{}{}",
            dots(start > 0),
            printable(line[start..range.start].trim_ascii_start())
        );
        let (word, after) =
            (printable(&line[range.start..middle.max(range.start)]), printable(&line[middle..end]));
        self.line(
            Style::new(),
            "   ",
            format!("{before}{word}{after}{}", dots(end < line.len())).trim_end(),
        );
        self.line(FAULT, &" ".repeat(3 + before.width()), &"^".repeat(word.width().max(1)));
    }

    pub fn prose(&mut self, text: &str) {
        self.paragraph(Style::new(), text, "", "");
    }

    pub fn detail(&mut self, text: &str) {
        self.paragraph(Style::new(), text, "  ", "    ");
    }

    pub fn hint(&mut self, text: &str) {
        self.paragraph(HINT, &format!("Hint: {text}"), "", "      ");
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn paragraph(&mut self, style: Style, text: &str, first_indent: &str, indent: &str) {
        let text = printable(shortened(text).as_bytes());
        for (place, line) in wrap(&text, self.width - indent.len()).iter().enumerate() {
            self.line(style, if place == 0 { first_indent } else { indent }, line);
        }
    }

    fn line(&mut self, style: Style, margin: &str, text: &str) {
        let style = if self.has_colour { style } else { Style::new() };
        self.text += &format!("|{margin}{style}{text}{style:#}\n");
    }
}

/// Prose in lines of at most this width. What is in backquotes is J, so it stays on one line if it can.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut is_code = false;
    let phrases = text.split(|letter| {
        is_code ^= letter == '`';
        letter == ' ' && !is_code
    });
    let mut lines: Vec<String> = Vec::new();
    for word in phrases
        .flat_map(|phrase| phrase.splitn(if phrase.width() > width { usize::MAX } else { 1 }, ' '))
    {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < width => line.extend([" ", word]),
            _ if word.is_empty() => {}
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// `FILE:LINE:COLUMN`, for a span in a file. Columns count characters, from 1.
pub fn place(span: &Span) -> Option<String> {
    let Origin::File(file) = &span.line.origin else { return None };
    let column = 1 + span.line.text[..span.range().start]
        .iter()
        .filter(|&&byte| !is_continuation(byte))
        .count();
    let file = printable(file.as_os_str().as_encoded_bytes());
    Some(format!("{file}:{}:{column}", span.line.number))
}

/// Text that is safe to send to a terminal: what would control it, or is not UTF-8, is escaped.
pub fn printable(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '\t' => shown.push(' '),
                '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                    shown.extend(letter.escape_unicode())
                }
                _ if letter.is_control() => shown += &format!("\\x{:02x}", u32::from(letter)),
                _ => shown.push(letter),
            }
        }
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    shown
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_PARAGRAPH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// The start of the character that this byte is part of.
fn boundary(text: &[u8], place: usize) -> usize {
    (place.saturating_sub(3)..=place)
        .rfind(|&place| text.get(place).is_none_or(|&byte| !is_continuation(byte)))
        .unwrap_or(place)
}
