//! What a search knows of each page, and of the words in all of them.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::english::{Term, corrected, synonyms, words};
use super::notation::{spelling, unqualified};
use super::pages::{Page, pages};
use super::phrasebook::{Task, tasks};
use crate::vocabulary::Primitive;

pub struct Index {
    pub entries: Vec<Entry>,
    /// How many pages have each sense.
    frequencies: FxHashMap<String, usize>,
    /// The words of all headings, names and synonyms: what a misspelt word may have been.
    dictionary: Vec<String>,
}

/// What a page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Task,
    Primitive,
    Other,
}

pub struct Entry {
    pub page: &'static Page,
    pub kind: Kind,
    pub names: Vec<Name>,
    pub prose: Vec<Term>,
}

/// One thing that a page is called.
pub struct Name {
    pub text: &'static str,
    pub spelling: String,
    /// None for English.
    pub language: Option<&'static str>,
    pub terms: Vec<Term>,
}

pub fn index() -> &'static Index {
    static INDEX: LazyLock<Index> = LazyLock::new(Index::new);
    &INDEX
}

impl Index {
    fn new() -> Index {
        let entries: Vec<Entry> =
            tasks().map(Entry::of_task).chain(pages().iter().map(Entry::of_page)).collect();
        let mut frequencies = FxHashMap::default();
        for entry in &entries {
            let terms = entry.names.iter().flat_map(|name| &name.terms).chain(&entry.prose);
            for sense in terms.map(|term| &term.sense).collect::<FxHashSet<_>>() {
                *frequencies.entry(sense.clone()).or_default() += 1;
            }
        }
        let names = entries.iter().flat_map(|entry| &entry.names).map(|name| name.text);
        let library = pages().iter().flat_map(|page| &page.words).map(String::as_str);
        let dictionary = names.chain(synonyms()).chain(library).flat_map(words).collect();
        Index { entries, frequencies, dictionary }
    }

    /// The inverse document frequency: a rare word says more.
    pub fn weight(&self, term: &Term) -> f64 {
        let frequency = self.frequencies.get(&term.sense).copied().unwrap_or_default();
        let rarity = (self.entries.len() as f64 / (frequency + 2) as f64).ln();
        if term.is_vague() { rarity * 0.6 } else { rarity }
    }

    /// The term for a word, or for the word that was meant, unless no page has either.
    pub fn term(&self, word: &str) -> Option<Term> {
        Some(Term::of(word))
            .filter(|term| self.frequencies.contains_key(&term.sense))
            .or_else(|| corrected(word, self.dictionary.iter().map(String::as_str)).map(Term::of))
    }
}

impl Entry {
    fn of_task(task: &'static Task) -> Entry {
        let english = [&task.page.title].into_iter().chain(&task.english);
        let mut names: Vec<Name> = english.map(|text| Name::new(text, None)).collect();
        for (language, text) in &task.foreign {
            let mut name = Name::new(text, Some(language));
            // Only a name of one word reads as English: `np.argsort` does, and `a[i:j]` does not.
            let last = unqualified(text);
            name.terms = if last.contains(['[', '(', ' ']) { Vec::new() } else { terms(last) };
            names.push(name);
        }
        let is_names = |text: &&str| text.starts_with("- Also called");
        let prose = prose(task.page.prose().filter(|text| !is_names(text)));
        Entry { page: &task.page, kind: Kind::Task, names, prose }
    }

    fn of_page(page: &'static Page) -> Entry {
        let is_primitive = |word: &String| Primitive::from_spelling(word.as_bytes()).is_some();
        let kind = if page.words.iter().any(is_primitive) { Kind::Primitive } else { Kind::Other };
        let names = page.title.split(['/', ',']).map(|text| Name::new(text.trim(), None)).collect();
        let mut prose = prose(page.prose());
        let is_name = |word: &&String| word.starts_with(char::is_alphabetic) && word.len() > 2;
        prose.extend(page.words.iter().filter(is_name).flat_map(|word| terms(word)));
        Entry { page, kind, names, prose }
    }
}

impl Name {
    fn new(text: &'static str, language: Option<&'static str>) -> Name {
        Name { text, spelling: spelling(text), language, terms: terms(text) }
    }
}

fn terms(text: &str) -> Vec<Term> {
    words(text).iter().map(|word| Term::of(word)).collect()
}

/// The terms of what some paragraphs say of their own page, less the J between backquotes.
fn prose<'a>(paragraphs: impl Iterator<Item = &'a str>) -> Vec<Term> {
    paragraphs
        .filter(|text| !text.starts_with("Verb, ranks") && !text.starts_with("See also"))
        .flat_map(|text| text.split('`').step_by(2))
        .flat_map(terms)
        .collect()
}
