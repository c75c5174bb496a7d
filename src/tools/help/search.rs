//! Ranking the pages for a question.
//!
//! A page scores in three ways: up to 2 for making much use of the question's words, up to 1 for
//! having one name that says much the same, and up to 3 for having the very name that was typed.

use super::english::Term;
use super::index::{Entry, Index, Kind, Name, index};
use super::question::Question;

/// What a word is worth when a synonym stands for it.
const SYNONYM: f64 = 0.8;
/// What a word is worth in the prose of a page, and not in a name.
const PROSE: f64 = 0.25;
/// How many more uses a word in the title counts for.
const TITLE: f64 = 1.5;
/// How many uses of a word earn half its weight, as in BM25. One use may be an accident.
const SATURATION: f64 = 0.8;
/// What a name is worth when its words are in another order: "number to text", "text to number".
const DISORDER: f64 = 0.85;
/// The weight of a word that no page has, which is that of a middling word.
const UNKNOWN: f64 = 3.5;
/// A page with less than this share of the best score for words is not listed.
const LEAST_SHARE: f64 = 0.4;

pub struct Found {
    pub entry: &'static Entry,
    pub score: f64,
    /// The name that the question spells, if it does.
    pub name: Option<&'static Name>,
}

/// The pages that fit, best first.
pub fn search(query: &str, is_wanted: impl Fn(Kind) -> bool) -> Vec<Found> {
    let index = index();
    let question = Question::read(index, query);
    let entries = index.entries.iter().filter(|entry| is_wanted(entry.kind));
    let mut found: Vec<Found> = entries.map(|entry| judge(index, &question, entry)).collect();
    found.sort_by(|one, other| other.score.total_cmp(&one.score));
    let least = found.first().map_or(0.0, |best| best.score.min(2.5) * LEAST_SHARE);
    found.retain(|page| page.score > least);
    found
}

fn judge(index: &Index, question: &Question, entry: &'static Entry) -> Found {
    let spelt = entry.names.iter().map(|name| (question.spells(name), name));
    let spelt = spelt.filter(|&(fit, _)| fit > 0.0).max_by(|one, other| one.0.total_cmp(&other.0));
    let likeness = most(entry.names.iter().map(|name| likeness(index, question, name)));
    let coverage = share(question, |term| {
        let in_names = entry.names.iter().map(|name| presence(term, &name.terms));
        let in_title = entry.names.first().map_or(0.0, |title| presence(term, &title.terms));
        let uses = in_names.sum::<f64>() + TITLE * in_title + PROSE * presence(term, &entry.prose);
        uses / (uses + SATURATION)
    });
    let standing = match entry.kind {
        Kind::Task => 1.0,
        Kind::Primitive => 0.78,
        Kind::Other => 0.72,
    };
    let score = standing * (2.0 * coverage + likeness + spelt.map_or(0.0, |(fit, _)| 3.0 * fit));
    Found { entry, score, name: spelt.map(|(_, name)| name) }
}

/// How much of the question is in the name, and how much of the name is in the question.
fn likeness(index: &Index, question: &Question, name: &Name) -> f64 {
    let recall = share(question, |term| presence(term, &name.terms));
    if recall == 0.0 {
        return 0.0;
    }
    let asked = || question.terms.iter().map(|(term, _)| term);
    let (mut shared, mut whole) = (0.0, 0.0);
    for term in &name.terms {
        shared += index.weight(term) * presence(term, asked());
        whole += index.weight(term);
    }
    let place = |term: &Term| name.terms.iter().position(|other| other.sense == term.sense);
    let order = if asked().filter_map(place).is_sorted() { 1.0 } else { DISORDER };
    // Another language's name may be an English word by chance, so it must be most of the question.
    let chance = if name.language.is_some() { recall } else { 1.0 };
    recall * (shared / whole).sqrt() * order * chance
}

/// The mean of something over the words of a question, by their weights.
fn share(question: &Question, measure: impl Fn(&Term) -> f64) -> f64 {
    let (mut part, mut whole) = (0.0, UNKNOWN * question.unknown as f64);
    for (term, weight) in &question.terms {
        part += weight * measure(term);
        whole += weight;
    }
    if part > 0.0 { part / whole } else { 0.0 }
}

fn presence<'a>(term: &Term, among: impl IntoIterator<Item = &'a Term>) -> f64 {
    let alike = among.into_iter().filter(|other| other.sense == term.sense);
    most(alike.map(|other| if other.stem == term.stem { 1.0 } else { SYNONYM }))
}

fn most(scores: impl Iterator<Item = f64>) -> f64 {
    scores.fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn vocabulary(query: &str) -> Vec<Found> {
        search(query, |kind| kind != Kind::Task)
    }

    #[test]
    fn english_finds_the_primitive_first_in_the_vocabulary() {
        for (query, word) in [
            ("reverse", "|."),
            ("revrse", "|."),
            ("how do I rotate", "|."),
            ("Grade Up", "/:"),
            ("sorting", "/:"),
            ("remainder", "|"),
            ("square roots", "%:"),
        ] {
            assert_eq!(vocabulary(query)[0].entry.page.words, [word], "{query}");
        }
        assert!(search("zzz", |_| true).is_empty());
    }

    #[test]
    fn terms_have_pages() {
        for (query, title) in [("frames", "Cell, frame"), ("broadcasting", "Agreement")] {
            assert!(vocabulary(query)[0].entry.page.title.starts_with(title), "{query}");
        }
    }
}
