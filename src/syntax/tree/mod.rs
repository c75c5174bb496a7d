//! A whole file as a tree, for highlighting and analysis. Nothing is run to make it.
//!
//! Parsing never fails, and loses nothing: the leaves, in order, are the file byte for byte,
//! comments and blanks included. What is wrong is listed beside the tree.

mod parser;

pub use parser::defined_part;

use std::ops::Range;

use crate::vocabulary::{Part, Primitive};

/// A parsed text.
pub struct Tree<'a> {
    text: &'a [u8],
    /// Each comes before what is inside it, and the first is the file. They lie in one list so
    /// that no depth of parentheses can overflow the stack.
    nodes: Vec<Node>,
    pub faults: Vec<Fault>,
}

/// A stretch of the text, and what it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub kind: NodeKind,
    pub range: Range<usize>,
    /// How many nodes are inside it, at any depth.
    descendants: usize,
}

/// What a node is. The first five are branches, and the rest are leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    File,
    /// The words of a line, with the lines of any definition that they start.
    Sentence,
    Parenthesised,
    /// From `{{` to `}}`.
    Direct,
    /// The lines that `3 : 0` or the like reads, with their `)`. It makes this, if that is known.
    Body(Option<Part>),

    Blank,
    LineEnd,
    Comment,
    Numbers,
    Quoted,
    /// A line of a noun's body, or of a `{{)n` noun.
    Text,
    Name,
    Primitive(Primitive),
    Control,
    Copula,
    Parenthesis,
    /// `{{` with any letter after it, `}}`, or the `)` that ends a body.
    Delimiter,
    /// What is no word of J.
    Faulty,
}

/// Something that is wrong with a text, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Spelling(Range<usize>),
    /// A parenthesis or a `}}` with no partner.
    Unmatched(usize),
    /// A body or a `{{` that is never closed.
    Unclosed(usize),
}

/// A node, with all that is inside it.
#[derive(Clone, Copy)]
pub struct Branch<'a>(&'a [Node]);

impl<'a> Tree<'a> {
    pub fn parse(text: &'a [u8]) -> Tree<'a> {
        let (nodes, faults) = parser::parse(text);
        Tree { text, nodes, faults }
    }

    pub fn root(&self) -> Branch<'_> {
        Branch(&self.nodes)
    }

    pub fn text(&self, node: &Node) -> &'a [u8] {
        &self.text[node.range.clone()]
    }

    /// Every branch, outer ones first.
    pub fn branches(&self) -> impl Iterator<Item = Branch<'_>> {
        let nodes = self.nodes.iter().enumerate().filter(|(_, node)| !node.kind.is_leaf());
        nodes.map(|(index, node)| Branch(&self.nodes[index..=index + node.descendants]))
    }

    /// The sentences that are in no definition.
    pub fn sentences(&self) -> impl Iterator<Item = Branch<'_>> {
        self.root().children().filter(|child| child.node().kind == NodeKind::Sentence)
    }

    /// Where each of those is, and whether every definition in it has ended.
    pub fn pieces(&self) -> Vec<(Range<usize>, bool)> {
        let unclosed = self.faults.iter().filter(|fault| matches!(fault, Fault::Unclosed(_)));
        let unclosed: Vec<usize> = unclosed.map(Fault::start).collect();
        let piece = |range: &Range<usize>| {
            (range.clone(), !unclosed.iter().any(|start| (range.start..=range.end).contains(start)))
        };
        self.sentences().map(|sentence| piece(&sentence.node().range)).collect()
    }
}

impl<'a> Branch<'a> {
    pub fn node(self) -> &'a Node {
        &self.0[0]
    }

    pub fn children(self) -> impl Iterator<Item = Branch<'a>> {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || {
            let child;
            (child, rest) = rest.split_at(1 + rest.first()?.descendants);
            Some(Branch(child))
        })
    }

    /// Its children, with what is in parentheses in the place of those.
    pub fn flattened(self) -> impl Iterator<Item = Branch<'a>> {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || {
            while let [Node { kind: NodeKind::Parenthesised, .. }, inside @ ..] = rest {
                rest = inside;
            }
            let child;
            (child, rest) = rest.split_at(1 + rest.first()?.descendants);
            Some(Branch(child))
        })
    }

    pub fn leaves(self) -> impl Iterator<Item = &'a Node> {
        self.0.iter().filter(|node| node.kind.is_leaf())
    }
}

impl Fault {
    pub fn start(&self) -> usize {
        match *self {
            Fault::Spelling(Range { start, .. })
            | Fault::Unmatched(start)
            | Fault::Unclosed(start) => start,
        }
    }
}

impl NodeKind {
    fn is_leaf(self) -> bool {
        use NodeKind::{Body, Direct, File, Parenthesised, Sentence};
        !matches!(self, File | Sentence | Parenthesised | Direct | Body(_))
    }

    /// Whether it makes no difference to what a sentence means.
    pub fn is_trivia(self) -> bool {
        matches!(self, NodeKind::Blank | NodeKind::LineEnd | NodeKind::Comment)
    }
}

#[cfg(test)]
mod tests;
