//! The little of Markdown that help pages and lessons use, shown on a terminal.

use anstyle::{AnsiColor, Style};

use super::messages::wrap;
use crate::runtime::Runtime;

const CODE: Style = AnsiColor::Cyan.on_default();
const STRONG: Style = Style::new().bold();

#[derive(Debug, PartialEq)]
pub enum Block<'a> {
    /// How many `#` it has, and its text.
    Heading(usize, &'a str),
    /// A paragraph or an item of a list, on one line.
    Prose(String),
    /// The lines of a fence that is marked `j`.
    Transcript(Vec<&'a str>),
    /// The lines of any other fence, or of a table.
    Verbatim(Vec<&'a str>),
}

/// The line that opens a block of code.
pub struct Fence<'a> {
    marks: &'a [u8],
    indentation: usize,
    pub holds_j: bool,
}

impl<'a> Fence<'a> {
    pub fn opened_by(line: &'a [u8]) -> Option<Fence<'a>> {
        let text = line.trim_ascii();
        let mark = text.first().filter(|mark| matches!(mark, b'`' | b'~'))?;
        let (marks, rest) = text.split_at(text.iter().take_while(|&byte| byte == mark).count());
        let language = rest.trim_ascii().split(u8::is_ascii_whitespace).next()?;
        (marks.len() >= 3 && !rest.contains(&b'`')).then(|| Fence {
            marks,
            indentation: indentation(line),
            holds_j: language.eq_ignore_ascii_case(b"j"),
        })
    }

    pub fn is_closed_by(&self, line: &[u8]) -> bool {
        let line = line.trim_ascii();
        line.starts_with(self.marks) && line.iter().all(|&byte| byte == self.marks[0])
    }

    /// How many spaces of a line inside it only match its own indentation.
    pub fn margin(&self, line: &[u8]) -> usize {
        indentation(line).min(self.indentation)
    }
}

fn indentation(line: &[u8]) -> usize {
    line.iter().take_while(|&&byte| byte == b' ').count()
}

/// The blocks of a text, each with the number of its first line.
pub fn blocks(text: &str) -> Vec<(usize, Block<'_>)> {
    let mut blocks = Vec::new();
    let mut lines = (1..).zip(text.lines()).peekable();
    let mut is_in_paragraph = false;
    while let Some((number, line)) = lines.next() {
        let level = line.len() - line.trim_start_matches('#').len();
        let block = if let Some(fence) = Fence::opened_by(line.as_bytes()) {
            let inside =
                lines.by_ref().take_while(|(_, line)| !fence.is_closed_by(line.as_bytes()));
            let inside = inside.map(|(_, line)| &line[fence.margin(line.as_bytes())..]).collect();
            if fence.holds_j { Block::Transcript(inside) } else { Block::Verbatim(inside) }
        } else if line.starts_with('|') && !is_in_paragraph {
            let rows = std::iter::from_fn(|| lines.next_if(|(_, row)| row.starts_with('|')));
            Block::Verbatim([line].into_iter().chain(rows.map(|(_, row)| row)).collect())
        } else if level > 0 && line[level..].starts_with(' ') {
            Block::Heading(level, line[level..].trim())
        } else {
            let continues =
                std::mem::replace(&mut is_in_paragraph, !line.trim().is_empty()) && !is_item(line);
            match blocks.last_mut() {
                _ if !is_in_paragraph => continue,
                Some((_, Block::Prose(text))) if continues => {
                    text.extend([" ", line.trim()]);
                    continue;
                }
                _ => Block::Prose(line.trim().into()),
            }
        };
        blocks.push((number, block));
    }
    blocks
}

/// Whether a line starts an item of a list.
fn is_item(line: &str) -> bool {
    let (mark, _) = line.trim_start().split_once(' ').unwrap_or_default();
    matches!(mark, "-" | "*" | "+")
        || mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Some text as pieces, each with whether it is code. Code that holds a backquote is set in two.
pub fn pieces(mut text: &str) -> Vec<(&str, bool)> {
    let mut pieces = Vec::new();
    while let Some(start) = text.find('`') {
        let fence = if text[start..].starts_with("``") { "``" } else { "`" };
        let Some((code, rest)) = text[start + fence.len()..].split_once(fence) else { break };
        pieces.extend([(&text[..start], false), (code.trim(), true)]);
        text = rest;
    }
    pieces.push((text, false));
    pieces
}

/// How wide the terminal is, and whether it has colour.
#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    has_colour: bool,
}

impl Screen {
    pub fn of(runtime: &mut Runtime) -> Screen {
        let width =
            runtime.host.terminal_size().map_or(80, |(_, columns)| columns).clamp(30, 90) - 1;
        Screen { width, has_colour: runtime.host.has_colour() }
    }

    /// A block, with a blank line after it.
    pub fn show(self, block: &Block) -> String {
        match block {
            Block::Heading(_, text) => {
                self.strong(&pieces(text).iter().map(|&(text, _)| text).collect::<String>())
                    + "\n\n"
            }
            Block::Prose(text) => self.prose(text) + "\n",
            Block::Transcript(lines) | Block::Verbatim(lines) => {
                lines
                    .iter()
                    .map(|line| format!("{}\n", format!("    {line}").trim_end()))
                    .collect::<String>()
                    + "\n"
            }
        }
    }

    pub fn prose(self, text: &str) -> String {
        let line = |line: &String| -> String {
            let piece = |(text, is_code): (&str, bool)| match (is_code, self.has_colour) {
                (true, true) => self.code(text),
                (true, false) if text.contains('`') => format!("``{text}``"),
                (true, false) => format!("`{text}`"),
                (false, _) => text.replace("**", ""),
            };
            pieces(line).into_iter().map(piece).chain(["\n".into()]).collect()
        };
        wrap(text, self.width).iter().map(line).collect()
    }

    pub fn code(self, text: &str) -> String {
        self.styled(CODE, text)
    }

    pub fn strong(self, text: &str) -> String {
        self.styled(STRONG, text)
    }

    fn styled(self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.into() }
    }
}
