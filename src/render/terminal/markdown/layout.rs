//! A block as lines, behind the margins of its quotes and lists.

use std::mem::take;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::phrase::Phrase;
use super::table::Table;
use crate::markdown::{BlockKind, Prose, is_comment};
use crate::text::printable;

/// What sets code and tables off from prose.
const INDENT: &str = "    ";
/// Margins within more than this many would leave no room for text.
const DEEPEST: usize = 12;
const NARROWEST: usize = 20;

/// What a quote or an item puts before its next line, and before each line after that.
struct Margin {
    next: String,
    later: String,
}

#[derive(Default)]
struct Layout {
    width: usize,
    has_colour: bool,
    /// A list with nothing nested in it is set as paragraphs that start with their markers.
    is_flat: bool,
    text: String,
    margins: Vec<Margin>,
    /// For each open list, the number of its next item, if it has numbers.
    numbers: Vec<Option<u64>>,
    /// If a blank line is due, how many of the margins run through it.
    gap: Option<usize>,
    phrase: Phrase,
    table: Table,
    /// The code or HTML that is being read.
    verbatim: Option<String>,
}

pub fn lay_out(block: &Prose, width: usize, has_colour: bool) -> String {
    let is_nested = |(event, _): &(Event, _)| {
        matches!(event, Event::Start(Tag::List(_) | Tag::BlockQuote(_) | Tag::CodeBlock(_)))
    };
    let is_flat = block.kind == BlockKind::List && !block.events.iter().skip(1).any(is_nested);
    let mut layout = Layout { width, has_colour, is_flat, ..Layout::default() };
    for (event, range) in block.events.iter().cloned() {
        layout.add(event, &block.markdown[range]);
    }
    layout.text
}

impl Layout {
    fn add(&mut self, event: Event, written: &str) {
        match event {
            Event::Start(Tag::Heading { .. }) => {
                self.set_phrase();
                self.phrase = Phrase::heading();
            }
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) => self.end_block(),
            Event::Rule => {
                self.set_phrase();
                self.line("---");
                self.end_block();
            }

            Event::Start(Tag::BlockQuote(_)) => {
                self.set_phrase();
                self.margins.push(Margin { next: "│ ".into(), later: "│ ".into() });
            }
            Event::Start(Tag::List(first)) => {
                self.set_phrase();
                self.numbers.push(first);
            }
            Event::End(TagEnd::List(_)) => drop(self.numbers.pop()),
            Event::Start(Tag::Item) => self.start_item(written),
            Event::End(TagEnd::Item) if self.is_flat => self.end_block(),
            Event::End(TagEnd::Item | TagEnd::BlockQuote(_)) => {
                self.set_phrase();
                self.margins.pop();
                self.gap = self.gap.map(|depth| depth.min(self.margins.len()));
            }

            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                self.end_block();
                self.verbatim = Some(String::new());
            }
            Event::Text(text) | Event::Html(text) if self.verbatim.is_some() => {
                self.verbatim.get_or_insert_default().push_str(&text)
            }
            Event::End(TagEnd::CodeBlock) => self.set_verbatim(INDENT),
            Event::End(TagEnd::HtmlBlock) => {
                if let Some(html) = self.verbatim.as_mut().filter(|_| is_comment(written)) {
                    *html = html.split_once("-->").unwrap_or_default().1.trim().into();
                }
                self.set_verbatim("");
            }

            Event::Start(Tag::Table(alignments)) => {
                self.end_block();
                self.table.alignments = alignments;
            }
            Event::End(TagEnd::TableCell) => self.table.cells.push(take(&mut self.phrase)),
            Event::End(TagEnd::Table) => {
                for line in take(&mut self.table).lines(self.room() - INDENT.len(), self.has_colour)
                {
                    self.line(&format!("{INDENT}{line}"));
                }
                self.end_block();
            }

            event => self.phrase.add(&event),
        }
    }

    fn start_item(&mut self, written: &str) {
        let sign = written.chars().find(|letter| "-*+.)".contains(*letter)).unwrap_or('-');
        let marker = match self.numbers.last_mut() {
            Some(Some(number)) => format!("{}{sign} ", std::mem::replace(number, *number + 1)),
            _ => format!("{sign} "),
        };
        if self.is_flat {
            self.phrase.add(&Event::Text(marker.into()));
        } else {
            self.margins.push(Margin { later: " ".repeat(marker.len()), next: marker });
        }
    }

    fn room(&self) -> usize {
        let margins = self.margins.iter().take(DEEPEST).map(|margin| margin.later.chars().count());
        self.width.saturating_sub(margins.sum()).max(NARROWEST)
    }

    fn set_phrase(&mut self) {
        for line in take(&mut self.phrase).lines(self.room(), self.has_colour) {
            self.line(&line.text);
        }
    }

    fn set_verbatim(&mut self, indent: &str) {
        for line in self.verbatim.take().unwrap_or_default().lines() {
            let fields: Vec<_> =
                line.split('\t').map(|field| printable(field.as_bytes())).collect();
            self.line(&format!("{indent}{}", fields.join("\t")));
        }
        self.end_block();
    }

    fn end_block(&mut self) {
        self.set_phrase();
        if !self.text.is_empty() {
            self.gap.get_or_insert(self.margins.len());
        }
    }

    fn line(&mut self, text: &str) {
        if let Some(depth) = self.gap.take() {
            let margins = self.margins.iter().take(depth.min(DEEPEST));
            let blank: String = margins.map(|margin| &margin.later[..]).collect();
            self.text.extend([blank.trim_end(), "\n"]);
        }
        let margins = self.margins.iter_mut().take(DEEPEST);
        let margin: String = margins
            .map(|margin| std::mem::replace(&mut margin.next, margin.later.clone()))
            .collect();
        self.text.extend([(margin + text).trim_end(), "\n"]);
    }
}
