//! The page that an explanation is written on, which is as wide as the terminal.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::Terminal;
use crate::text::{clipped, padded, wrap};

/// Lines of text that fit the terminal.
pub struct Sheet {
    text: String,
    width: usize,
    has_colour: bool,
    /// Whether a line that is too long loses its end.
    pub clips_lines: bool,
}

impl Sheet {
    pub fn new(terminal: Terminal) -> Sheet {
        let width = terminal.columns().unwrap_or(80).clamp(30, 120) - 1;
        Sheet { text: String::new(), width, has_colour: terminal.has_colour(), clips_lines: true }
    }

    /// An empty sheet like this one.
    pub fn blank(&self) -> Sheet {
        Sheet { text: String::new(), ..*self }
    }

    pub fn append(&mut self, other: &Sheet) {
        self.text += &other.text;
    }

    pub fn lines(&self) -> usize {
        self.text.lines().count()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn heading(&mut self, text: &str) {
        let style = if self.has_colour { Style::new().bold() } else { Style::new() };
        let gap = if self.text.is_empty() { "" } else { "\n" };
        self.text += &format!("{gap}{style}{}{style:#}\n", clipped(text, self.width));
    }

    pub fn line(&mut self, margin: &str, text: &str) {
        let width = if self.clips_lines { self.width } else { usize::MAX };
        self.text += clipped(format!("{margin}{text}").trim_end(), width).as_str();
        self.text.push('\n');
    }

    pub fn prose(&mut self, margin: &str, text: &str) {
        self.hanging(margin, margin, text);
    }

    /// Prose that starts after `first`, and goes on below with `rest` in the margin.
    pub fn hanging(&mut self, first: &str, rest: &str, text: &str) {
        let rest = padded(rest, first.width());
        let lines = wrap(text, self.width.saturating_sub(first.width()).max(12));
        self.line(first, lines.first().map_or("", String::as_str));
        lines.iter().skip(1).for_each(|line| self.line(&rest, line));
    }

    /// A line that goes on below, after `rest`, if it is too long. It breaks only at a space.
    pub fn folded(&mut self, text: &str, rest: &str) {
        let fits = |&(end, _): &(usize, &str)| text[..end].width() <= self.width;
        let is_long = text.width() > self.width;
        let at = |mark| {
            text.rmatch_indices(mark)
                .find(fits)
                .filter(|&(end, _)| is_long && text[..end].width() > rest.width())
        };
        let (line, more) =
            text.split_at(at(" → ").or_else(|| at(" ")).map_or(text.len(), |(end, _)| end));
        self.line("", line);
        if !more.is_empty() {
            self.line(rest, more.trim_start());
        }
    }

    /// A blank line parts the explanation from the message of an error that follows it.
    pub fn finish(self, is_before_error: bool) -> String {
        self.text + if is_before_error { "\n" } else { "" }
    }
}
