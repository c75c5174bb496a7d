//! The outermost blocks of a text, each with the fences inside it.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{BrokenLink, CowStr, Event, Options, Parser, Tag};

use super::fences::Fence;
use super::tags::Inline;
use crate::syntax::split_lines;

const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH);

/// What an outermost block is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// With its level, from 1.
    Heading(usize),
    Paragraph,
    List,
    Quote,
    Table,
    Code,
    Html,
    Rule,
}

/// An outermost block of Markdown, or a part of one.
#[derive(Clone, Debug)]
pub struct Block<'a> {
    pub kind: BlockKind,
    /// Its whole lines, as they were written.
    pub markdown: &'a str,
    /// The number of its first line, from 1.
    pub line: usize,
    /// Its bytes in the source. A part of a block has only some of them.
    pub range: Range<usize>,
    /// Those in it at any depth.
    pub fences: Vec<Fence<'a>>,
    /// Where `markdown` starts in the source.
    start: usize,
    /// The address and title of each label, in lower case, wherever the source defines it.
    links: Arc<HashMap<String, (String, String)>>,
}

/// Some text as the parser needs it, line for line: UTF-8, with LF at each end.
pub fn normalised(text: &[u8]) -> String {
    let line = |line: &[u8]| {
        // CommonMark allows a tab after a closing fence, and the parser does not.
        let trimmed = line.trim_ascii_end();
        let ends_in_marks = trimmed.ends_with(b"```") || trimmed.ends_with(b"~~~");
        String::from_utf8_lossy(if ends_in_marks { trimmed } else { line }).into_owned() + "\n"
    };
    split_lines(text).map(line).collect()
}

pub fn blocks(source: &str) -> Vec<Block<'_>> {
    let links = Arc::new(links(source));
    let (mut counted, mut line) = (0, 1);
    let mut line_at = |place: usize| {
        line += source[counted.min(place)..place].matches('\n').count();
        counted = place;
        line
    };
    let (events, mut blocks, mut depth) = (events(source), Vec::<Block>::new(), 0);
    for (index, (event, range)) in events.iter().enumerate() {
        if depth == 0 {
            let start = source[..range.start].rfind('\n').map_or(0, |end| end + 1);
            blocks.push(Block {
                kind: kind_of(event),
                markdown: &source[start..range.end],
                line: line_at(range.start),
                range: start..range.end,
                fences: Vec::new(),
                start,
                links: links.clone(),
            });
        }
        if let (Event::Start(Tag::CodeBlock(_)), Some(block)) = (event, blocks.last_mut()) {
            block.fences.extend(Fence::read(source, &events[index..], line_at(range.start)));
        }
        depth += nesting(event);
    }
    blocks
}

fn links(source: &str) -> HashMap<String, (String, String)> {
    let parser = Parser::new_ext(source, OPTIONS);
    let links = parser.reference_definitions().iter().map(|(label, link)| {
        let title = link.title.as_deref().unwrap_or_default();
        (label.to_lowercase(), (link.dest.to_string(), title.into()))
    });
    links.collect()
}

/// A line of `<details>` tags folds an answer away. It is left out, and what follows it is Markdown
/// even with no blank line between them.
fn events(source: &str) -> Vec<(Event<'_>, Range<usize>)> {
    let is_fold = |line: &str| {
        let tag = line.trim_start().strip_prefix('<').unwrap_or_default().trim_start_matches('/');
        tag.starts_with("details") || tag.starts_with("summary")
    };
    let (mut events, mut start) = (Vec::new(), 0);
    'parsing: loop {
        let (mut depth, mut skipped) = (0, 0);
        for (event, range) in Parser::new_ext(&source[start..], OPTIONS).into_offset_iter() {
            let range = start + range.start..start + range.end;
            if depth == 0 && event == Event::Start(Tag::HtmlBlock) {
                let lines = source[range.clone()].split_inclusive('\n');
                let folds: usize = lines.take_while(|line| is_fold(line)).map(str::len).sum();
                if folds == range.len() {
                    skipped = range.end;
                } else if folds > 0 {
                    start = range.start + folds;
                    continue 'parsing;
                }
            }
            depth += nesting(&event);
            if range.start >= skipped {
                events.push((event, range));
            }
        }
        return events;
    }
}

pub fn is_comment(html: &str) -> bool {
    html.trim_start().starts_with("<!--")
}

fn nesting(event: &Event) -> isize {
    match event {
        Event::Start(_) => 1,
        Event::End(_) => -1,
        _ => 0,
    }
}

fn kind_of(event: &Event) -> BlockKind {
    match event {
        Event::Start(Tag::Heading { level, .. }) => BlockKind::Heading(*level as usize),
        Event::Start(Tag::List(_)) => BlockKind::List,
        Event::Start(Tag::BlockQuote(_)) => BlockKind::Quote,
        Event::Start(Tag::Table(_)) => BlockKind::Table,
        Event::Start(Tag::CodeBlock(_)) => BlockKind::Code,
        Event::Start(Tag::HtmlBlock) => BlockKind::Html,
        Event::Rule => BlockKind::Rule,
        _ => BlockKind::Paragraph,
    }
}

impl<'a> Block<'a> {
    /// What a renderer lays out, with ranges in `markdown`.
    pub fn events(&self) -> impl Iterator<Item = (Event<'a>, Range<usize>)> {
        let defined = |link: BrokenLink<'a>| {
            let (address, title) = self.links.get(&link.reference.to_lowercase())?.clone();
            Some((CowStr::from(address), CowStr::from(title)))
        };
        let parser = Parser::new_with_broken_link_callback(self.markdown, OPTIONS, Some(defined));
        parser.into_offset_iter().filter(|(_, range)| {
            self.start + range.start < self.range.end && self.start + range.end > self.range.start
        })
    }

    /// Its words without their markup, for a heading.
    pub fn text(&self) -> String {
        let text = |(event, _)| match event {
            Event::Text(text) | Event::Code(text) => text.into_string(),
            Event::SoftBreak | Event::HardBreak => " ".into(),
            Event::InlineHtml(html) => match Inline::of(&html) {
                Inline::Break => " ".into(),
                Inline::Hidden => String::new(),
                Inline::Text => html.replace('\n', " "),
            },
            _ => String::new(),
        };
        self.events().map(text).collect()
    }

    pub fn transcripts(&self) -> impl Iterator<Item = &Fence<'a>> {
        self.fences.iter().filter(|fence| fence.holds_j)
    }

    /// What comes before one of its fences and what comes after, in the lists and quotes around it.
    pub fn around(&self, fence: &Fence) -> [Option<Block<'a>>; 2] {
        [self.range.start..fence.range.start, fence.range.end..self.range.end].map(|range| {
            let inside = self.fences.iter().filter(|fence| range.contains(&fence.range.start));
            let fences = inside.cloned().collect();
            let part = Block { range, fences, links: self.links.clone(), ..*self };
            let has_content = part.events().any(|(event, _)| nesting(&event) == 0);
            has_content.then_some(part)
        })
    }
}
