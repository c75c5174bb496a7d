//! Fenced code: its language, and where each of its lines is in the source.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

/// A block of fenced code.
#[derive(Clone, Debug)]
pub struct Fence<'a> {
    /// Its bytes in the source, from its first mark to its last.
    pub range: Range<usize>,
    /// The number of the line that opens it, from 1.
    pub line: usize,
    /// The backquotes or tildes that open it.
    pub marks: &'a str,
    pub has_language: bool,
    pub holds_j: bool,
    /// Whether marks end it, and not just the end of the text or of a quote or item around it.
    pub is_closed: bool,
    pub lines: Vec<CodeLine<'a>>,
}

/// A line inside a fence.
#[derive(Clone, Debug)]
pub struct CodeLine<'a> {
    /// How many bytes of the source's line belong to the quotes and lists around the fence.
    pub margin: usize,
    /// How many columns of a tab that ends the margin reach into the code.
    pub padding: usize,
    rest: &'a str,
}

impl<'a> Fence<'a> {
    /// The fence that these events start with, if they do. Their ranges are in the source.
    pub(super) fn read(
        source: &'a str,
        events: &[(Event, Range<usize>)],
        line: usize,
    ) -> Option<Fence<'a>> {
        let [(Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), range), inside @ ..] =
            events
        else {
            return None;
        };
        let written = &source[range.clone()];
        let mark = written.chars().next()?;
        let line_end = |at: usize| source[at..].find('\n').map_or(source.len(), |end| at + end + 1);
        let (mut lines, mut start, mut padding) = (Vec::new(), line_end(range.start), 0);
        for (event, piece) in inside {
            match event {
                Event::End(TagEnd::CodeBlock) => break,
                Event::Text(spaces) if piece.is_empty() => padding = spaces.len(),
                _ => {}
            }
            while !piece.is_empty() && start < piece.end {
                let (code, end) = (piece.start.max(start), line_end(start));
                let rest = source[code..end].trim_end_matches(['\r', '\n']);
                lines.push(CodeLine { margin: code - start, padding, rest });
                (start, padding) = (end, 0);
            }
        }
        Some(Fence {
            range: range.clone(),
            line,
            marks: &written[..written.len() - written.trim_start_matches(mark).len()],
            has_language: !info.is_empty(),
            holds_j: names_j(info),
            is_closed: source.get(start..range.end).is_some_and(|last| last.contains(mark)),
            lines,
        })
    }

    pub fn code(&self) -> impl Iterator<Item = String> {
        self.lines.iter().map(|line| " ".repeat(line.padding) + line.rest)
    }
}

/// Whether the words after a fence's marks name J, as GitHub, Pandoc or R Markdown would have it.
pub fn names_j(info: &str) -> bool {
    let words = info.split(|letter: char| letter.is_whitespace() || "{},:;".contains(letter));
    words.filter(|word| !word.is_empty()).enumerate().any(|(place, word)| {
        let word = word.to_ascii_lowercase();
        let class = word.strip_prefix('.').or(Some(&word[..]).filter(|_| place == 0));
        let language = class.map(|class| class.trim_start_matches("language-"));
        matches!(language, Some("j" | "ijs" | "ijt"))
    })
}
