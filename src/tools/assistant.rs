//! Help with text that is being typed: colours, completions, and what a word means. It reads the
//! file's tree, and runs nothing.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use serde_json::json;

use super::analysis::{Analysis, Imports};
use super::commands;
use super::help;
use super::messages::phrases;

use crate::machine::runtime::{LocaleId, Runtime, Value};
use crate::report::{Content, Report, Role};
use crate::syntax::tree::{Fault, Node, NodeKind, Tree};
use crate::vocabulary::{Part, Primitive};

/// What an editor needs to know of J, and of the names that a session had at one moment.
///
/// It does not borrow the session, so it can serve while that waits for a line. Places in a text
/// are counted in bytes.
#[derive(Clone, Debug, Default)]
pub struct Assistant {
    /// Each name's role, and a phrase for its value.
    names: BTreeMap<String, (Role, String)>,
}

/// A word or a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token {
    /// Where it is.
    pub range: Range<usize>,
    /// What it is.
    pub role: Role,
    /// For a parenthesis, where its partner is.
    pub partner: Option<usize>,
    /// Whether it is misspelt, or opens or closes something that has no other end.
    pub is_faulty: bool,
}

/// What is known of the word at a place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inspection {
    /// Where the word is.
    pub range: Range<usize>,
    /// For a primitive, its English names, such as `- y Negate, x - y Minus`.
    pub caption: Option<String>,
    /// For a name, what it stands for, such as `a list of 3 numbers`.
    pub value: Option<String>,
}

/// A sentence with the lines of its definitions, which can be run by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Where it is.
    pub range: Range<usize>,
    /// Whether every definition in it has ended.
    pub is_finished: bool,
}

impl Assistant {
    /// One that knows the names which can be seen from the current locale.
    pub(crate) fn of(runtime: &Runtime) -> Assistant {
        let locales = &runtime.locales;
        let path: Vec<LocaleId> = locales.search_order(locales.current()).collect();
        let names = path.into_iter().rev().flat_map(|locale| locales[locale].names());
        let known = |value: &Value| (value.part().into(), phrases::kind_of(value));
        Assistant { names: names.map(|(name, value)| (name.text().into(), known(value))).collect() }
    }

    fn imports(&self) -> Imports {
        let parts = [Part::Noun, Part::Verb, Part::Adverb, Part::Conjunction];
        let part = |role| parts.into_iter().find(|&part| Role::from(part) == role);
        self.names.iter().map(|(name, (role, _))| (name.clone(), part(*role))).collect()
    }

    fn skim(&self, text: &str) -> Analysis {
        Analysis::skimmed(text.as_bytes(), self.imports())
    }

    /// What it knows of the session, to be sent to another process. The form may change in any release.
    pub fn to_json(&self) -> String {
        let names =
            self.names.iter().map(|(name, (role, value))| json!([name, role.name(), value]));
        names.collect::<serde_json::Value>().to_string()
    }

    /// The assistant that gave this text from [`Assistant::to_json`].
    pub fn from_json(json: &str) -> Option<Assistant> {
        let known = |(name, role, value): (String, String, String)| {
            let roles = [Role::Noun, Role::Verb, Role::Adverb, Role::Conjunction];
            Some((name, (roles.into_iter().find(|known| known.name() == role)?, value)))
        };
        let names: Vec<_> = serde_json::from_str(json).ok()?;
        Some(Assistant { names: names.into_iter().map(known).collect::<Option<_>>()? })
    }

    /// The words and comments of a text, in order. A name that the text defines takes its role from there.
    pub fn highlight(&self, text: &str) -> Vec<Token> {
        let tree = Tree::parse(text.as_bytes());
        let roles: HashMap<usize, Role> = (self.skim(text).colours().into_iter())
            .map(|(range, role)| (range.start, role))
            .collect();
        let faults: HashSet<usize> = tree.faults.iter().map(Fault::start).collect();
        let groups = tree.branches().map(|branch| branch.node()).filter(|node| {
            node.kind == NodeKind::Parenthesised && !faults.contains(&node.range.start)
        });
        let ends = groups.map(|group| (group.range.start, group.range.end - 1));
        let partners: HashMap<usize, usize> =
            ends.flat_map(|(open, close)| [(open, close), (close, open)]).collect();
        let token = |Node { kind, range, .. }: &Node| {
            let role = match kind {
                NodeKind::Name => roles.get(&range.start).copied().unwrap_or(Role::Name),
                NodeKind::Primitive(primitive) => primitive.description().part.into(),
                NodeKind::Numbers | NodeKind::Quoted | NodeKind::Text => Role::Noun,
                NodeKind::Control | NodeKind::Delimiter => Role::Control,
                NodeKind::Copula | NodeKind::Parenthesis => Role::Punctuation,
                NodeKind::Comment => Role::Comment,
                NodeKind::Faulty => Role::Fault,
                _ => return None,
            };
            let (partner, is_faulty) = (partners.get(&range.start), faults.contains(&range.start));
            Some(Token { range: range.clone(), role, partner: partner.copied(), is_faulty })
        };
        tree.root().leaves().filter_map(token).collect()
    }

    /// Where the word before the cursor starts, and the names, control words or commands that
    /// could stand there, in order.
    pub fn complete(&self, text: &str, cursor: usize) -> (usize, Vec<String>) {
        let cursor = text.floor_char_boundary(cursor);
        let (start, words) = self.skim(text).complete(cursor);
        let stem = &text[start..cursor];
        let mut words: Vec<String> =
            match text[..start].rsplit('\n').next().unwrap_or_default().trim() {
                ")" => commands::usage().map(|[name, ..]| name.into()).collect(),
                _ if stem.is_empty() => Vec::new(),
                _ => words.into_iter().map(|found| found.word).collect(),
            };
        words.retain(|word| word.starts_with(stem));
        words.sort_unstable();
        words.dedup();
        (start, words)
    }

    /// The primitive, name or control word under the cursor, or else the one just before it. Of
    /// two that touch there, a primitive comes first.
    pub fn inspect(&self, text: &str, cursor: usize) -> Option<Inspection> {
        let tree = Tree::parse(text.as_bytes());
        let inspection = |Node { kind, range, .. }: &Node| {
            let (caption, value) = match *kind {
                NodeKind::Primitive(primitive) => (Some(caption(primitive)), None),
                NodeKind::Name => {
                    (None, self.names.get(&text[range.clone()]).map(|known| known.1.clone()))
                }
                NodeKind::Control | NodeKind::Copula => (None, None),
                _ => return None,
            };
            Some(Inspection { range: range.clone(), caption, value })
        };
        let touching = tree
            .root()
            .leaves()
            .filter(|leaf| (leaf.range.start..=leaf.range.end).contains(&cursor));
        touching.filter_map(inspection).max_by_key(|found| found.caption.is_some())
    }

    /// The sentences of a text that are in no definition.
    pub fn pieces(&self, text: &str) -> Vec<Piece> {
        let pieces = Tree::parse(text.as_bytes()).pieces().into_iter();
        pieces.map(|(range, is_finished)| Piece { range, is_finished }).collect()
    }

    /// The manual's page for a word, the pages that some English finds, or with no query the
    /// whole vocabulary.
    pub fn help(&self, query: &str) -> Report {
        Report(Content::Help(Box::new(help::find(query))))
    }
}

/// What can be told of a text that would run with the names that an assistant knows.
pub fn analyse(assistant: &Assistant, text: &str) -> Analysis {
    Analysis::among(text.as_bytes(), |_| assistant.imports())
}

fn caption(primitive: Primitive) -> String {
    let names = primitive.description();
    let word = names.spelling;
    match (names.part, names.monad, names.dyad) {
        (Part::Verb, monad, "") => format!("{word} y {monad}"),
        (Part::Verb, "", dyad) => format!("x {word} y {dyad}"),
        (Part::Verb, monad, dyad) => format!("{word} y {monad}, x {word} y {dyad}"),
        (_, name, "") | (_, "", name) => format!("{word} {name}"),
        (_, monad, dyad) if monad == dyad => format!("{word} {monad}"),
        (_, monad, dyad) => format!("{word} {monad} or {dyad}"),
    }
}
