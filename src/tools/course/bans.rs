//! What an exercise forbids, in a paragraph such as "Without: loops, `+/`".

use std::ops::Range;

use pulldown_cmark::Event;
use rustc_hash::FxHashSet;

use crate::machine::representation::as_written;
use crate::machine::runtime::{Runtime, Value};
use crate::markdown::{Block, BlockKind};
use crate::name::{Locative, Name};
use crate::source::Span;
use crate::syntax::{Lexeme, lex};
use crate::tools::messages::phrases::quoted;

#[derive(Clone, Default)]
pub struct Bans {
    bars_loops: bool,
    /// Each is one word of J, or several in a row.
    phrases: Vec<Vec<u8>>,
}

impl Bans {
    pub fn read(task: &[Block]) -> Bans {
        let mut bans = Bans::default();
        let is_ban = |block: &&Block| {
            block.kind == BlockKind::Paragraph && block.text().starts_with("Without:")
        };
        for (event, _) in task.iter().filter(is_ban).flat_map(Block::events) {
            match event {
                Event::Code(phrase) => bans.phrases.push(phrase.as_bytes().into()),
                Event::Text(text) => bans.bars_loops |= text.contains("loop"),
                _ => {}
            }
        }
        bans
    }

    /// What to say if an answer uses something that is forbidden, itself or through the user's own
    /// names. The answer is some lines, and the value that they came to.
    pub fn breach(
        &self,
        runtime: &Runtime,
        lines: &[Span],
        value: Option<&Value>,
    ) -> Option<String> {
        if !self.bars_loops && self.phrases.is_empty() {
            return None;
        }
        let mut texts: Vec<Vec<u8>> = lines.iter().map(|line| line.text().into()).collect();
        texts.extend(value.into_iter().flat_map(texts_of));
        let mut seen = FxHashSet::default();
        while let Some(text) = texts.pop() {
            if let Some(breach) = self.found_in(&words(&text)) {
                return Some(breach);
            }
            let names = lex(&text).filter(|(lexeme, _)| *lexeme == Lexeme::Name);
            for name in names
                .filter_map(|(_, word)| Name::new(&text[word]))
                .filter(|&name| seen.insert(name))
            {
                texts.extend(users_value(runtime, name).into_iter().flat_map(texts_of));
            }
        }
        None
    }

    fn found_in(&self, used: &[&[u8]]) -> Option<String> {
        let is_loop = |word: &&&[u8]| {
            let starts = [&b"for."[..], b"for_", b"while.", b"whilst.", b"goto_"];
            word.ends_with(b".") && starts.iter().any(|start| word.starts_with(start))
        };
        if let Some(word) = used.iter().find(is_loop).filter(|_| self.bars_loops) {
            return Some(format!(
                "This exercise is to be done without loops, and that has {}.",
                quoted(word)
            ));
        }
        let is_used = |phrase: &&Vec<u8>| {
            let banned = words(phrase);
            !banned.is_empty() && used.windows(banned.len()).any(|run| run == banned)
        };
        Some(format!(
            "This exercise is to be done without {}.",
            quoted(self.phrases.iter().find(is_used)?)
        ))
    }
}

/// A name is the same word in any locale.
fn words(text: &[u8]) -> Vec<&[u8]> {
    let word = |(lexeme, range): (Lexeme, Range<usize>)| {
        let word = &text[range];
        let stem = Name::new(word).filter(|_| lexeme == Lexeme::Name).and_then(Name::locative);
        stem.map_or(word, |(stem, _)| stem.text().as_bytes())
    };
    lex(text).map(word).filter(|word| !matches!(*word, b"(" | b")")).collect()
}

/// The J of a verb or a modifier. A gerund counts as the verbs that it ties only where it is used.
fn texts_of(value: &Value) -> Vec<Vec<u8>> {
    if value.as_noun().is_some() {
        return Vec::new();
    }
    let whole = as_written(value).unwrap_or_default();
    let lines = value.definitions().into_iter().flat_map(|definition| &definition.lines);
    let lines = lines.map(|line| line.text().to_vec());
    whole.split(|&byte| byte == b'\n').map(Vec::from).chain(lines).collect()
}

/// The value of a name, unless that is the library's.
fn users_value(runtime: &Runtime, name: Name) -> Option<&Value> {
    let locales = &runtime.locales;
    let (locale, stem) = match name.locative() {
        Some((stem, Locative::Locale(locale))) => (locales.find(locale)?, stem),
        _ => (locales.current(), name),
    };
    let (home, value) = locales.lookup(locale, stem)?;
    (!runtime.stores.supplied.has(&locales[home].name, stem)).then_some(value)
}
