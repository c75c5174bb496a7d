//! Running text with its code, emphasis and links, filled into lines.

use crate::markdown::Inline;
use crate::text::{printable, wrap};
use anstyle::{AnsiColor, Effects, Style};
use pulldown_cmark::{Event, Tag, TagEnd};
use unicode_width::UnicodeWidthStr;

pub const CODE: Style = AnsiColor::Cyan.on_default();

pub fn styled(text: &str, style: Style, has_colour: bool) -> String {
    if has_colour { format!("{style}{text}{style:#}") } else { text.into() }
}

/// A wrapped line of a phrase.
#[derive(Default)]
pub struct Line {
    pub text: String,
    /// In columns, which escapes do not take up.
    pub width: usize,
}

/// Running text with its styles, before it is wrapped.
#[derive(Default)]
pub struct Phrase {
    /// Each with its style. The backquotes around code have none, since colour can stand for them.
    letters: Vec<(char, Option<Style>)>,
    /// The effects of each span that is open, with those of the spans around it.
    effects: Vec<Effects>,
    /// The address of each link that is open, and where its text starts.
    links: Vec<(String, usize)>,
    is_heading: bool,
}

impl Phrase {
    pub fn heading() -> Phrase {
        Phrase { effects: vec![Effects::BOLD], is_heading: true, ..Phrase::default() }
    }

    pub fn add(&mut self, event: &Event) {
        let effects = self.effects.last().copied().unwrap_or_default();
        let plain = Some(Style::new().effects(effects));
        match event {
            Event::Text(text) => self.push(text, plain),
            Event::Code(code) if self.is_heading => self.push(code, plain),
            Event::Code(code) => {
                let marks = if code.contains('`') { "``" } else { "`" };
                self.push(marks, None);
                self.push(code, Some(CODE.effects(effects)));
                self.push(marks, None);
            }
            Event::SoftBreak => self.push(" ", plain),
            Event::HardBreak => self.letters.push(('\n', plain)),
            Event::InlineHtml(html) => match Inline::of(html) {
                Inline::Break => self.add(&Event::HardBreak),
                Inline::Hidden => {}
                Inline::Text => self.push(&html.replace('\n', " "), plain),
            },
            Event::Start(Tag::Emphasis) => self.effects.push(effects | Effects::ITALIC),
            Event::Start(Tag::Strong) => self.effects.push(effects | Effects::BOLD),
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => drop(self.effects.pop()),
            // Few terminals can strike text out, and without its marks it would read as true.
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => {
                self.push("~~", plain)
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                self.effects.push(effects | Effects::UNDERLINE);
                self.links.push((dest_url.to_string(), self.letters.len()));
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                self.effects.pop();
                let Some((address, start)) = self.links.pop() else { return };
                let text = self.letters[start..].iter().map(|&(letter, _)| letter);
                if !address.is_empty() && !text.eq(address.chars()) {
                    self.add(&Event::Text(format!(" ({address})").into()));
                }
            }
            _ => {}
        }
    }

    fn push(&mut self, text: &str, style: Option<Style>) {
        self.letters.extend(printable(text.as_bytes()).chars().map(|letter| (letter, style)));
    }

    pub fn lines(&self, width: usize, has_colour: bool) -> Vec<Line> {
        let (mut lines, width) = (Vec::new(), if self.is_heading { usize::MAX } else { width });
        for mut rest in self.letters.split(|&(letter, _)| letter == '\n') {
            for line in wrap(&rest.iter().map(|&(letter, _)| letter).collect::<String>(), width) {
                // Wrapping drops nothing but the spaces between lines.
                let gap = rest.iter().take_while(|&&(letter, _)| letter == ' ').count();
                let letters;
                (letters, rest) = rest[gap..].split_at(line.chars().count().min(rest.len() - gap));
                lines.push(painted(letters, has_colour));
            }
        }
        lines
    }
}

fn painted(letters: &[(char, Option<Style>)], has_colour: bool) -> Line {
    let mut line = Line::default();
    for run in letters.chunk_by(|one, other| one.1 == other.1) {
        let Some(style) = run[0].1.or((!has_colour).then(Style::new)) else { continue };
        let text: String = run.iter().map(|&(letter, _)| letter).collect();
        line.width += text.width();
        line.text += &styled(&text, style, has_colour);
    }
    line
}
