//! A block that has been read, and owes nothing more to its source.

use std::ops::Range;

use pulldown_cmark::Event;

use super::{Block, BlockKind, blocks};

/// What a renderer lays out.
#[derive(Clone)]
pub struct Prose {
    pub kind: BlockKind,
    pub markdown: String,
    /// Each with its range in `markdown`.
    pub events: Vec<(Event<'static>, Range<usize>)>,
}

impl Prose {
    /// Each block of some Markdown.
    pub fn read(markdown: &str) -> Vec<Prose> {
        blocks(markdown).iter().map(Prose::from).collect()
    }
}

impl From<&Block<'_>> for Prose {
    fn from(block: &Block) -> Prose {
        let events = block.events().map(|(event, range)| (event.into_static(), range));
        Prose { kind: block.kind, markdown: block.markdown.into(), events: events.collect() }
    }
}
