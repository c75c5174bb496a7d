//! Markdown shown on a terminal.

mod layout;
mod phrase;
mod table;

use anstyle::Style;

use super::Terminal;
use crate::markdown::Prose;
use crate::text::printable;
use phrase::{CODE, styled};

/// How wide the terminal is, and whether it has colour.
#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    has_colour: bool,
}

impl Screen {
    pub fn of(terminal: Terminal) -> Screen {
        let width = terminal.columns().unwrap_or(80).clamp(30, 90) - 1;
        Screen { width, has_colour: terminal.has_colour() }
    }

    /// A block, with a blank line after it if it shows anything.
    pub fn show(self, block: &Prose) -> String {
        let text = layout::lay_out(block, self.width, self.has_colour);
        if text.is_empty() { text } else { text + "\n" }
    }

    /// Some Markdown, with no blank line after it.
    pub fn prose(self, markdown: &str) -> String {
        let mut text: String = Prose::read(markdown).iter().map(|block| self.show(block)).collect();
        text.pop();
        text
    }

    /// Plain text as a heading, with a blank line after it.
    pub fn heading(self, text: &str) -> String {
        self.strong(&printable(text.as_bytes())) + "\n\n"
    }

    pub fn code(self, text: &str) -> String {
        styled(text, CODE, self.has_colour)
    }

    pub fn strong(self, text: &str) -> String {
        styled(text, Style::new().bold(), self.has_colour)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(markdown: &str) -> String {
        Screen { width: 32, has_colour: false }.prose(markdown)
    }

    #[test]
    fn markup_gives_way_to_what_it_means() {
        for (markdown, shown) in [
            ("*a* __b__ \\* &lt; `*c*`", "a b * < `*c*`\n"),
            ("[a](x.md) <http://b>", "a (x.md) http://b\n"),
            ("[a][B]\n\n[b]: x.md", "a (x.md)\n"),
            ("a\\\nb<br><kbd>c</kbd> <d>", "a\nb\nc <d>\n"),
            ("a\n\n<!-- b\n\nc -->\n\nd", "a\n\nd\n"),
            ("> a\nb\n>\n> > c\n\nd", "│ a b\n│\n│ │ c\n\nd\n"),
            ("1. a\n1. b", "1. a\n\n2. b\n"),
            ("- a\n  1) b\n  2) c\n- d", "- a\n  1) b\n  2) c\n- d\n"),
            ("- a\n  ```\n  b\n  ```\n- c", "- a\n\n      b\n\n- c\n"),
            (
                "- a\n  - one two three four five six seven",
                "- a\n  - one two three four five six\n    seven\n",
            ),
            ("a|b\n-|-:\n*one*|22", "    | a   |  b |\n    | --- | -- |\n    | one | 22 |\n"),
        ] {
            assert_eq!(plain(markdown), shown, "{markdown}");
        }
    }

    #[test]
    fn a_wide_table_wraps_its_cells() {
        let shown = plain("a|b\n-|-\nx|one two three four five six seven");
        assert!(shown.lines().all(|line| line.len() <= 32) && shown.contains("seven"), "{shown}");
    }

    #[test]
    fn colour_shows_emphasis_and_code() {
        let shown = Screen { width: 32, has_colour: true }.prose("*a* **b** `c`");
        assert_eq!(shown, "\x1b[3ma\x1b[0m \x1b[1mb\x1b[0m \x1b[36mc\x1b[0m\n");
    }

    #[test]
    fn no_escape_reaches_the_terminal() {
        let shown = plain("# \x1b\n\n&#27; `\x1b` [a](<\x1b>)\n\n    \x1b\n\n<p>\x1b");
        assert_eq!((shown.matches("\\x1b").count(), shown.contains('\x1b')), (6, false), "{shown}");
    }

    #[test]
    fn any_depth_of_nesting_is_shown() {
        assert!(plain(&format!("{}a", "> - ".repeat(5000))).ends_with("a\n"));
    }
}
