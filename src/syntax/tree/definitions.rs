//! The names that a file assigns, found by reading it.

use super::{Branch, Node, NodeKind, Tree};
use crate::syntax::direct_part;
use crate::vocabulary::Part;

/// A name that a sentence outside any definition assigns.
#[derive(Debug, PartialEq, Eq)]
pub struct Definition<'a> {
    pub name: &'a str,
    /// Known if all that is assigned is one literal, primitive or explicit definition.
    pub part: Option<Part>,
}

impl<'a> Tree<'a> {
    /// In the order of the file. A name comes once for each sentence that starts by assigning it.
    pub fn definitions(&self) -> Vec<Definition<'a>> {
        let mut definitions = Vec::new();
        for sentence in self.sentences() {
            let words: Vec<Branch> =
                sentence.children().filter(|word| !word.node().kind.is_trivia()).collect();
            let [target, copula, value @ ..] = &words[..] else { continue };
            let text = str::from_utf8(self.text(target.node())).unwrap_or_default();
            let part = match (target.node().kind, copula.node().kind) {
                (NodeKind::Name, NodeKind::Copula) => self.part_of(value),
                (NodeKind::Quoted, NodeKind::Copula) => None,
                _ => continue,
            };
            let names = text.split(['\'', '`', ' ']).filter(|name| !name.is_empty());
            definitions.extend(names.map(|name| Definition { name, part }));
        }
        definitions
    }

    fn part_of(&self, value: &[Branch]) -> Option<Part> {
        let last = *value.last()?;
        match (value.len(), last.node().kind) {
            (1, NodeKind::Numbers | NodeKind::Quoted) => Some(Part::Noun),
            (1, NodeKind::Primitive(primitive)) => Some(primitive.description().part),
            (1, NodeKind::Direct) => Some(self.part_of_direct(last)),
            (3, NodeKind::Body(part)) => part,
            (4, NodeKind::Body(part)) if self.text(value[1].node()) != b"define" => part,
            _ => None,
        }
    }

    fn part_of_direct(&self, direct: Branch) -> Part {
        // The words of inner definitions do not count.
        let (mut words, mut unread): (Vec<&Node>, _) = (Vec::new(), vec![direct]);
        while let Some(branch) = unread.pop() {
            let inside = branch.children().filter(|child| child.node().kind != NodeKind::Direct);
            let inside: Vec<Branch> = inside.collect();
            unread.extend(inside.into_iter().rev());
            words.extend(Some(branch.node()).filter(|node| node.kind.is_leaf()));
        }
        words.retain(|word| !word.kind.is_trivia() || word.kind == NodeKind::LineEnd);
        let mentions = |names: &[&str]| {
            words.windows(2).any(|pair| {
                let word = self.text(pair[0]);
                let word = word.strip_suffix(b".").unwrap_or(word);
                pair[1].kind != NodeKind::Copula && names.iter().any(|name| name.as_bytes() == word)
            })
        };
        direct_part(words.first().and_then(|begin| self.text(begin).get(3).copied()), mentions)
    }
}
