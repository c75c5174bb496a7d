//! An error's message as lines of text. Every line starts with `|`, as J's do, which is how a
//! transcript tells an error from output.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::Terminal;
use crate::render::excerpt::{Excerpt, shortened};
use crate::report::Diagnostic;
use crate::source::Span;
use crate::text::{printable, wrap};

const WIDEST: usize = 80;

const FAULT: Style = AnsiColor::Red.on_default().bold();
const HINT: Style = AnsiColor::Green.on_default();
const QUIET: Style = Style::new().dimmed();

pub fn render(diagnostic: &Diagnostic, terminal: Terminal) -> String {
    let width = terminal.columns().unwrap_or(WIDEST).clamp(30, WIDEST) - 2;
    let mut message = Message { text: String::new(), width, has_colour: terminal.has_colour() };
    message.headline(&diagnostic.headline);
    diagnostic.span.iter().for_each(|span| message.excerpt(span));
    message.prose(&diagnostic.cause);
    for (label, text) in &diagnostic.arguments {
        message.detail(&format!("{label}: {text}"));
    }
    if let Some((remark, span)) = &diagnostic.related {
        message.prose(remark);
        message.excerpt(span);
    }
    for hint in &diagnostic.hints {
        message.paragraph(HINT, &format!("Hint: {hint}"), "", "      ");
    }
    diagnostic.history().iter().for_each(|line| message.detail(line));
    message.text
}

struct Message {
    text: String,
    /// How much of a line is left after the `|`.
    width: usize,
    has_colour: bool,
}

impl Message {
    fn headline(&mut self, text: &str) {
        for line in shortened(text).lines().take(8).chain(text.is_empty().then_some("")) {
            self.line(FAULT, "", &printable(line.as_bytes()));
        }
    }

    /// Where a span is, and its line with the span underlined.
    fn excerpt(&mut self, span: &Span) {
        let Excerpt { place, before, word, after } = Excerpt::of(span);
        place.iter().for_each(|place| self.line(QUIET, " at ", place));
        self.line(Style::new(), "   ", format!("{before}{word}{after}").trim_end());
        self.line(FAULT, &" ".repeat(3 + before.width()), &"^".repeat(word.width().max(1)));
    }

    fn prose(&mut self, text: &str) {
        self.paragraph(Style::new(), text, "", "");
    }

    fn detail(&mut self, text: &str) {
        self.paragraph(Style::new(), text, "  ", "    ");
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
