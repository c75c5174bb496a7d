//! Where in the sentence the things of an explanation are, counted in words.

use super::record::Node;
use crate::machine::runtime::{Rule, Verb};
use crate::report::explanation::Words;
use crate::source::Span;
use crate::tools::messages::Word;

/// A sentence's words, and the record of its run.
pub struct Places<'a> {
    pub words: &'a [Word],
    pub sentence: &'a Node,
}

impl Places<'_> {
    /// The words that a span covers, if it is in the sentence.
    pub fn of_span(&self, span: &Span) -> Option<Words> {
        let is_inside = |word: &Word| {
            word.span.shares_line(span) && span.range().contains(&word.span.range().start)
        };
        Some(self.words.iter().position(is_inside)?..self.words.iter().rposition(is_inside)? + 1)
    }

    /// The words that made a verb, if they are in the sentence.
    pub fn of_verb(&self, verb: &Verb) -> Option<Words> {
        let made_it = self.sentence.reductions.iter().find(|reduction| {
            matches!(reduction.rule, Rule::Adverb | Rule::Conjunction | Rule::Train)
                && reduction.result.as_verb().is_some_and(|made| made.is(verb))
        });
        self.of_span(&made_it.map(|reduction| reduction.span()).or(verb.span().cloned())?)
    }
}
