//! Fences that Markdown reads otherwise than their writer can have meant.

use pulldown_cmark::{Event, Tag};

use crate::markdown::{Block, Fence, blocks, is_comment};

/// Something in a document that its writer should hear of.
pub struct Flaw {
    /// The number of the line where the fence opens, from 1.
    pub line: usize,
    pub problem: String,
    /// Whether prose may have come to lie in a transcript, where it would pass for output.
    pub endangers_prose: bool,
}

pub(super) fn flaws(blocks: &[Block]) -> Vec<Flaw> {
    let (mut flaws, mut follows_transcript) = (Vec::new(), false);
    for block in blocks {
        flaws.extend(fence_in_html(block));
        for fence in &block.fences {
            // A bare fence that is left over shows that an earlier one took its opening for an end.
            let is_suspect = fence.holds_j || follows_transcript && !fence.has_language;
            let problem = match swallowed_opening(fence, is_suspect) {
                Some(line) => {
                    Some(format!("this fence is not closed before the one on line {line}"))
                }
                None => {
                    (is_suspect && !fence.is_closed).then(|| "this fence is never closed".into())
                }
            };
            let (line, endangers_prose) = (fence.line, is_suspect);
            flaws.extend(problem.map(|problem| Flaw { line, problem, endangers_prose }));
            follows_transcript |= fence.holds_j;
        }
    }
    flaws
}

/// A line inside a fence that opens another like it, whose end then closes the first.
fn swallowed_opening(fence: &Fence, is_suspect: bool) -> Option<usize> {
    let opens = |line: &str| {
        let blocks = blocks(line);
        let mut fences = blocks.iter().flat_map(|block| &block.fences);
        fences.any(|inner| {
            inner.marks.starts_with(fence.marks)
                && (inner.holds_j || is_suspect && inner.has_language)
        })
    };
    let mut lines = (fence.line + 1..).zip(fence.code());
    lines.find(|(_, line)| line.contains(fence.marks) && opens(line)).map(|(number, _)| number)
}

/// A comment hides a fence on purpose, and other HTML by accident.
fn fence_in_html(block: &Block) -> Option<Flaw> {
    let opens = |line: &str| blocks(line).iter().any(|block| block.transcripts().next().is_some());
    let mut is_exposed = false;
    let (_, range) = block.events().find(|(event, range)| {
        if *event == Event::Start(Tag::HtmlBlock) {
            is_exposed = !is_comment(&block.markdown[range.clone()]);
        }
        matches!(event, Event::Html(line) if is_exposed && opens(line))
    })?;
    let line = block.line + block.markdown[..range.start].matches('\n').count();
    let problem = "this fence is part of the HTML above it, so it is not checked".into();
    Some(Flaw { line, problem, endangers_prose: false })
}
