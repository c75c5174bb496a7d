//! `jlite fmt`: indents definitions and control structures, and trims the ends of lines.
//!
//! It changes only blanks that the tree has between words, at the ends of lines.

use std::ops::Range;

use super::analysis::{Analysis, Edit};
use crate::syntax::tree::{Node, NodeKind, Tree};
use crate::syntax::{decode, encode_like, split_lines};
use crate::vocabulary::Control;

const STEP: usize = 2;
/// Deeper lines go no further in, so that a file cannot grow out of all proportion.
const WIDEST_MARGIN: usize = 200;

/// Why a file is left as it is.
#[derive(Debug)]
pub struct Refusal {
    /// The line at fault, from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub reason: String,
}

/// A file as it should be, in its own encoding and with its own line ends.
pub fn format_file(file: &[u8]) -> Result<Vec<u8>, Refusal> {
    let text = decode(file);
    let (mut formatted, mut copied) = (Vec::with_capacity(text.len()), 0);
    let damaged = || Refusal { line: None, reason: "Its encoding is damaged.".into() };
    encode_like(file, &text).filter(|again| again == file).ok_or_else(damaged)?;
    for edit in formatting(&Analysis::new(&text))? {
        formatted.extend([&text[copied..edit.range.start], edit.text.as_bytes()].concat());
        copied = edit.range.end;
    }
    formatted.extend(&text[copied..]);
    encode_like(file, &formatted).ok_or_else(damaged)
}

/// The changes that a script needs, in order.
pub fn formatting(analysis: &Analysis) -> Result<Vec<Edit>, Refusal> {
    let text = analysis.text();
    if let Some(problem) = analysis.problems().iter().find(|problem| problem.stops_reading) {
        let line = split_lines(&text[..text.len().min(problem.range.start + 1)]).count();
        return Err(Refusal { line: Some(line), reason: problem.message.clone() });
    }
    let tree = Tree::parse(text);
    let branches = || tree.branches().map(|branch| branch.node());
    let bodies = branches().filter(|node| matches!(node.kind, NodeKind::Body(_)));
    let mut bodies = bodies.peekable();
    let (edits, open) = (Vec::new(), Vec::new());
    let mut layout =
        Layout { text, tree: &tree, edits, open, margin: 0, is_in_noun: false, comment: None };
    let leaves: Vec<&Node> = tree.root().leaves().collect();
    let mut kept = 0;
    let lines: Vec<_> = leaves.split_inclusive(|leaf| leaf.kind == NodeKind::LineEnd).collect();
    for (line, is_heading) in lines.iter().zip(layout.headings(&lines)) {
        let start = line[0].range.start;
        match bodies.next_if(|body| body.range.start <= start) {
            // What it makes is not known, so it may be text.
            Some(body) if body.kind == NodeKind::Body(None) => kept = body.range.end,
            Some(_) => layout.open.push(0),
            None => {}
        }
        let names_interpreter = start == 0 && text.trim_ascii_start().starts_with(b"#!");
        if start >= kept && !names_interpreter {
            layout.line(line, is_heading);
        }
    }
    Ok(layout.edits)
}

struct Layout<'a> {
    text: &'a [u8],
    tree: &'a Tree<'a>,
    edits: Vec<Edit>,
    /// For each open definition or structure, the margin of the line where it starts.
    open: Vec<usize>,
    /// That of the latest line of code.
    margin: usize,
    is_in_noun: bool,
    /// If the line above ends in a comment that others may continue, its column before and after.
    comment: Option<(usize, usize)>,
}

/// What a word does to the structure around it.
#[derive(PartialEq)]
enum Effect {
    Opens,
    Divides,
    Closes,
}

impl Layout<'_> {
    /// For each line, whether it is a comment that stands level with a word such as `case.` below it.
    fn headings(&self, lines: &[&[&Node]]) -> Vec<bool> {
        let (mut headings, mut level) = (vec![false; lines.len()], None);
        for (line, is_heading) in lines.iter().zip(&mut headings).rev() {
            let first = line.iter().find(|leaf| leaf.kind != NodeKind::Blank).unwrap_or(&line[0]);
            let margin = Some(&self.text[line[0].range.start..first.range.start]);
            *is_heading = first.kind == NodeKind::Comment && margin == level;
            level = margin.filter(|_| *is_heading || self.effect(first) == Some(Effect::Divides));
        }
        headings
    }

    fn line(&mut self, line: &[&Node], is_heading: bool) {
        let is_content = |leaf: &&&Node| !matches!(leaf.kind, NodeKind::Blank | NodeKind::LineEnd);
        let content: Vec<&Node> = line.iter().filter(is_content).copied().collect();
        let (start, last) = (line[0].range.start, line[line.len() - 1]);
        let end = if last.kind == NodeKind::LineEnd { last.range.start } else { last.range.end };
        let above = self.comment.take();
        let (Some(first), Some(last)) = (content.first(), content.last()) else {
            return self.replace(start..end, 0);
        };
        let column = |node: &Node| {
            String::from_utf8_lossy(&self.text[start..node.range.start]).chars().count()
        };
        let (old_margin, old_column) = (column(first), column(last));
        let continued =
            above.filter(|&(old, _)| first.kind == NodeKind::Comment && old == old_margin);
        let mut margin = old_margin;
        if first.kind != NodeKind::Text && !self.is_in_noun {
            let is_colon = self.tree.text(first) == b":"
                && content[1..].iter().all(|leaf| leaf.kind == NodeKind::Comment);
            let is_level =
                is_colon || is_heading || self.effect(first).is_some_and(|it| it != Effect::Opens);
            let inside = |outer: &usize| WIDEST_MARGIN.min(outer + if is_level { 0 } else { STEP });
            self.margin = self.open.last().map_or(0, inside);
            margin = continued.map_or(self.margin, |(_, new)| new);
            self.replace(start..first.range.start, margin);
        }
        self.replace(last.range.end..end, 0);
        if last.kind == NodeKind::Comment && (content.len() > 1 || continued.is_some()) {
            self.comment = Some((old_column, old_column - old_margin + margin));
        }
        for leaf in content {
            match self.effect(leaf) {
                Some(Effect::Opens) => self.open.push(self.margin),
                Some(Effect::Closes) => drop(self.open.pop()),
                _ => {}
            }
            if leaf.kind == NodeKind::Delimiter {
                self.is_in_noun = self.tree.text(leaf) == b"{{)n";
            }
        }
    }

    fn effect(&self, leaf: &Node) -> Option<Effect> {
        use Control::*;
        let word = self.tree.text(leaf);
        Some(match leaf.kind {
            NodeKind::Delimiter if word.starts_with(b"{{") => Effect::Opens,
            NodeKind::Delimiter => Effect::Closes,
            NodeKind::Control => match Control::from_spelling(word)? {
                If | While | Whilst | For(_) | Select | Try => Effect::Opens,
                Do | Else | ElseIf | Case | FallingCase => Effect::Divides,
                Catch | CatchDebug | CatchThrow => Effect::Divides,
                End => Effect::Closes,
                _ => return None,
            },
            _ => return None,
        })
    }

    fn replace(&mut self, range: Range<usize>, spaces: usize) {
        let text = " ".repeat(spaces);
        if self.text[range.clone()] != *text.as_bytes() {
            self.edits.push(Edit { range, text });
        }
    }
}
