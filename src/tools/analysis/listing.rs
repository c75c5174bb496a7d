//! A script's words and names, listed: as colours, as an outline and as completions.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Analysis;
use super::names::Mention;
use super::script::{FILE, Form};
use crate::machine::library;
use crate::report::Role;
use crate::syntax::tree::NodeKind;
use crate::vocabulary::{Control, Part};

/// A name that is assigned outside any definition.
#[derive(Clone, Debug)]
pub struct Heading {
    /// The name, with any locative.
    pub name: Range<usize>,
    /// The sentence, with the lines of its definitions.
    pub range: Range<usize>,
    /// What is assigned.
    pub role: Role,
}

/// A word that could stand at a place.
#[derive(Clone, Debug)]
pub struct Completion {
    /// The whole word.
    pub word: String,
    /// What it is.
    pub role: Role,
    /// What it does, if the library has it.
    pub summary: Option<String>,
}

fn role(part: Option<Part>) -> Role {
    part.map_or(Role::Name, Role::from)
}

impl Analysis {
    /// The words, the comments and the lines of text, in order. None is longer than a line.
    pub fn colours(&self) -> Vec<(Range<usize>, Role)> {
        let script = &self.script;
        let scopes = script.scopes.iter().filter(|scope| scope.form != Form::Quoted);
        let words =
            scopes.flat_map(|scope| &script.words[scope.words.clone()]).filter_map(|word| {
                let role = match (word.kind, &self.names.mentions[word.mentions.clone()]) {
                    (NodeKind::Direct | NodeKind::Text, _) => return None,
                    (NodeKind::Name, [mention, ..]) => role(self.part_of(mention)),
                    (NodeKind::Control, _) => Role::Control,
                    (NodeKind::Copula | NodeKind::Parenthesis, _) => Role::Punctuation,
                    (NodeKind::Faulty | NodeKind::Delimiter, _) => Role::Fault,
                    _ => role(word.part),
                };
                Some((word.range.clone(), role))
            });
        let others = script.others.iter().map(|node| {
            let role = match node.kind {
                NodeKind::Comment => Role::Comment,
                NodeKind::Text => Role::Noun,
                _ => Role::Control,
            };
            (node.range.clone(), role)
        });
        let mut colours: Vec<_> = words.chain(others).collect();
        colours.sort_by_key(|(range, _)| range.start);
        colours
    }

    pub(super) fn part_of(&self, mention: &Mention) -> Option<Part> {
        let (word, symbol) =
            (&self.script.words[mention.word], &self.names.symbols[mention.symbol]);
        let is_own =
            word.kind == NodeKind::Name && word.mentions.len() == 1 && symbol.assignments > 1;
        if is_own { word.part } else { symbol.part }
    }

    /// The sentence of a mention, with the lines of its definitions.
    pub(super) fn sentence_of(&self, mention: &Mention) -> Range<usize> {
        let (script, words) = (&self.script, self.script.statement_of(mention.word));
        let extent = script.extent(&words);
        let bodies = script.words[words].iter().filter_map(|word| word.definition);
        let own = bodies
            .map(|scope| &script.scopes[scope])
            .filter(|it| extent.contains(&it.opener.start));
        extent.start..own.map(|scope| scope.range.end).fold(extent.end, usize::max)
    }

    /// In the order of the file.
    pub fn outline(&self) -> Vec<Heading> {
        let end = self.script.scopes[FILE].words.end;
        let mentions = self.names.mentions.iter().take_while(|mention| mention.word < end);
        let heading = |mention: &Mention| {
            let word = &self.script.words[mention.word];
            let name = if word.kind == NodeKind::Name { &word.range } else { &mention.range };
            let (range, role) = (self.sentence_of(mention), role(self.part_of(mention)));
            Heading { name: name.clone(), range, role }
        };
        mentions.filter(|mention| mention.is_target).map(heading).collect()
    }

    /// Where the word before a cursor starts, and what it could be the start of, in order.
    pub fn complete(&self, cursor: usize) -> (usize, Vec<Completion>) {
        let script = &self.script;
        let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        let start = cursor - script.text[..cursor].iter().rev().take_while(is_letter).count();
        let (stem, scope) = (script.at(&(start..cursor)), script.scope_at(cursor));
        let is_in = |range: &Range<usize>| range.start < cursor && cursor <= range.end;
        let is_text =
            script.others.iter().any(|it| it.kind != NodeKind::Delimiter && is_in(&it.range))
                || script.words[script.scopes[scope].words.clone()]
                    .iter()
                    .any(|word| word.kind == NodeKind::Quoted && is_in(&word.range));
        let mut words = BTreeMap::new();
        let mut offer = |word: &str, role, summary: Option<String>| {
            if word.starts_with(stem) && !is_text {
                words.insert(word.to_owned(), Completion { word: word.into(), role, summary });
            }
        };
        let loaded = self.names.loaded(script);
        for entry in library::entries().filter(|it| it.locale == "z" && it.name.starts_with(stem)) {
            if entry.is_among(&loaded) {
                offer(entry.name, Role::Name, Some(entry.summary()));
            }
        }
        self.imports.iter().for_each(|(name, &part)| offer(name, role(part), None));
        for symbol in &self.names.symbols {
            if symbol.scope == scope && scope != FILE
                || symbol.scope == FILE && symbol.assignments > 0
            {
                offer(script.at(&symbol.name), role(symbol.part), None);
            }
        }
        Control::PLAIN.iter().for_each(|(word, _)| offer(word, Role::Control, None));
        (start, words.into_values().collect())
    }
}
