//! J's parse table, run on parts of speech alone.

use std::ops::Range;

use super::names::Names;
use super::script::{Script, Word};
use crate::machine::eval::{Category, next_rule};
use crate::machine::primitives::modifiers::trains::modifier_part;
use crate::machine::runtime::Rule;
use crate::syntax::tree::{NodeKind, defined_part};
use crate::vocabulary::{Part, Primitive};

const PARTS: [Part; 4] = [Part::Noun, Part::Verb, Part::Adverb, Part::Conjunction];
/// A sentence is read in other ways only until this many words have been read.
const MOST_REREAD: usize = 4000;

/// A word, or what a rule has made of some.
pub struct Phrase {
    pub words: Range<usize>,
    pub category: Category,
    pub rule: Option<Rule>,
    /// Places among the phrases, from the left. They come before this one.
    children: ([usize; 3], usize),
    /// The explicit definition that it stands for.
    pub definition: Option<usize>,
    /// Whether no guess had been made by then.
    pub is_sure: bool,
}

pub enum Failure {
    /// No rule joins these phrases.
    Syntax(Vec<(Option<Part>, Range<usize>)>),
    /// The verb that these words are has no case for its arguments.
    Valence { verb: Range<usize>, dyadic: bool },
}

/// One reading of a sentence.
pub struct Parse<'a> {
    pub script: &'a Script,
    names: &'a Names,
    pub phrases: Vec<Phrase>,
    pub failure: Option<Failure>,
    /// For each guess, how far its part is from the likeliest in `PARTS`.
    guesses: Vec<usize>,
    guessed: usize,
}

impl Phrase {
    pub fn children(&self) -> &[usize] {
        &self.children.0[..self.children.1]
    }

    pub fn part(&self) -> Option<Part> {
        match self.category {
            Category::Noun => Some(Part::Noun),
            Category::Verb => Some(Part::Verb),
            Category::Adverb => Some(Part::Adverb),
            Category::Conjunction => Some(Part::Conjunction),
            _ => None,
        }
    }
}

impl<'a> Parse<'a> {
    /// The likeliest reading, unless the sentence has something that is no word.
    pub fn of(script: &'a Script, names: &'a Names, sentence: &Range<usize>) -> Option<Parse<'a>> {
        let is_foreign = |word: &Word| {
            matches!(word.kind, NodeKind::Faulty | NodeKind::Delimiter | NodeKind::Control)
        };
        if script.words[sentence.clone()].iter().any(is_foreign) {
            return None;
        }
        let (phrases, guesses) = (Vec::with_capacity(2 * sentence.len()), Vec::new());
        let mut parse = Parse { script, names, phrases, failure: None, guesses, guessed: 0 };
        parse.read(sentence);
        Some(parse)
    }

    /// Why the sentence fails, if it does so whatever its doubtful names stand for.
    pub fn certain_failure(mut self, sentence: &Range<usize>) -> Option<Failure> {
        let likeliest = self.failure.take()?;
        for _ in 0..=MOST_REREAD / sentence.len() {
            self.guesses.resize(self.guessed, 0);
            while self.guesses.pop_if(|guess| *guess == PARTS.len() - 1).is_some() {}
            let Some(guess) = self.guesses.last_mut() else { return Some(likeliest) };
            *guess += 1;
            self.read(sentence);
            self.failure.take()?;
        }
        None
    }

    /// The text of a phrase that is one word.
    pub fn spelling(&self, phrase: usize) -> &'a str {
        let words = &self.phrases[phrase].words;
        if words.len() == 1 { self.script.spelling(words.start) } else { "" }
    }

    pub fn primitive(&self, phrase: usize) -> Option<Primitive> {
        match self.script.words[self.phrases[phrase].words.clone()] {
            [Word { kind: NodeKind::Primitive(primitive), .. }] => Some(primitive),
            _ => None,
        }
    }

    fn read(&mut self, sentence: &Range<usize>) {
        self.phrases.clear();
        self.guessed = 0;
        let (mut stack, mut unread) = (Vec::<usize>::new(), sentence.end);
        let mut mark = None;
        loop {
            let categories = stack.iter().rev().map(|&phrase| self.phrases[phrase].category);
            if let Some((rule, places)) = next_rule(mark.into_iter().chain(categories)) {
                let start = stack.len() + usize::from(mark.is_some()) - places.end;
                let mut children = [0; 3];
                for child in &mut children[..places.len()].iter_mut().rev() {
                    *child = stack.remove(start);
                }
                let Some(phrase) = self.reduce(rule, (children, places.len())) else {
                    return self.fail(children[..places.len()].iter());
                };
                stack.insert(start, self.phrases.len());
                self.phrases.push(phrase);
            } else if unread > sentence.start {
                unread -= 1;
                let phrase = self.word(unread, stack.last().copied());
                stack.push(self.phrases.len());
                self.phrases.push(phrase);
            } else if mark.replace(Category::Mark).is_some() {
                break;
            }
        }
        if !matches!(stack[..], [only] if self.phrases[only].part().is_some()) {
            self.fail(stack.iter().rev());
        }
    }

    fn fail<'b>(&mut self, phrases: impl Iterator<Item = &'b usize>) {
        let phrases = phrases.map(|&phrase| &self.phrases[phrase]);
        let fragments = phrases.map(|phrase| (phrase.part(), phrase.words.clone())).collect();
        self.failure.get_or_insert(Failure::Syntax(fragments));
    }

    fn guess(&mut self, likeliest: Part) -> Part {
        let distance = self.guesses.get(self.guessed).copied().unwrap_or(0);
        self.guessed += 1;
        PARTS[(likeliest as usize + distance) % PARTS.len()]
    }

    fn word(&mut self, place: usize, next: Option<usize>) -> Phrase {
        let word = &self.script.words[place];
        let category = match word.kind {
            NodeKind::Copula => Category::Copula,
            NodeKind::Parenthesis if self.script.text[word.range.start] == b'(' => Category::Open,
            NodeKind::Parenthesis => Category::Close,
            NodeKind::Name
                if next.is_some_and(|it| self.phrases[it].category == Category::Copula) =>
            {
                Category::Target
            }
            _ => match word.part {
                Some(part) if word.is_sure => part.into(),
                Some(part) => self.guess(part).into(),
                // A name with no value counts as a verb, but one at the end was meant as a noun.
                None => self.guess(if next.is_some() { Part::Verb } else { Part::Noun }).into(),
            },
        };
        let (words, definition, is_sure) = (place..place + 1, word.definition, self.guessed == 0);
        Phrase { words, category, rule: None, children: ([0; 3], 0), definition, is_sure }
    }

    fn reduce(&mut self, rule: Rule, children: ([usize; 3], usize)) -> Option<Phrase> {
        let places = &children.0[..children.1];
        let (first, last) = (places[0], places[places.len() - 1]);
        let parts = children.0.map(|child| self.phrases[child].part().unwrap_or(Part::Noun));
        let mut definition = None;
        use Part::{Adverb as A, Conjunction as C, Noun as N, Verb as V};
        let part = match (rule, &parts[..places.len()]) {
            (Rule::Assignment | Rule::Parentheses, _) => {
                let value = &self.phrases[if rule == Rule::Assignment { last } else { places[1] }];
                definition = value.definition;
                value.part()?
            }
            (_, [V, N] | [N, V, N]) => {
                self.check_valence(places[places.len() - 2], places.len() == 3);
                N
            }
            (_, [V, V] | [N | V, V, V]) => V,
            (_, [N | V, A] | [N | V, C, N | V])
                if matches!(self.spelling(places[1]), ":" | "def" | "define")
                    && let Some(part) = defined_part(self.spelling(first).as_bytes()) =>
            {
                definition = self.phrases[last].definition;
                part
            }
            (_, [left @ (N | V), A] | [left @ (N | V), C, N | V]) => {
                self.derived(places[1], *left, parts[places.len() - 1])
            }
            (_, pattern) => modifier_part(pattern)?,
        };
        let words = self.phrases[first].words.start..self.phrases[last].words.end;
        let (category, is_sure) = (part.into(), self.guessed == 0);
        Some(Phrase { words, category, rule: Some(rule), children, definition, is_sure })
    }

    /// What a modifier makes of its operands.
    fn derived(&mut self, modifier: usize, left: Part, right: Part) -> Part {
        use Primitive::*;
        match self.primitive(modifier) {
            Some(Tie) => Part::Noun,
            Some(Identity | Lev) => left,
            Some(Dex) => right,
            Some(Reflex | Fix | Define) if left == Part::Noun => self.guess(Part::Verb),
            Some(Agenda) if right == Part::Noun => self.guess(Part::Verb),
            Some(Foreign | Evoke) | None => self.guess(Part::Verb),
            Some(_) => Part::Verb,
        }
    }

    fn check_valence(&mut self, verb: usize, dyadic: bool) {
        let (has_monad, has_dyad) = match (self.primitive(verb), self.phrases[verb].definition) {
            (Some(Primitive::Cap), _) => (false, false),
            (Some(primitive), _) => {
                let names = primitive.description();
                (!names.monad.is_empty(), !names.dyad.is_empty())
            }
            (None, Some(scope)) => {
                let signature = self.names.signatures[scope];
                (signature.has_monad, signature.has_dyad)
            }
            (None, None) => return,
        };
        if !if dyadic { has_dyad } else { has_monad } {
            let verb = self.phrases[verb].words.clone();
            self.failure.get_or_insert(Failure::Valence { verb, dyadic });
        }
    }
}
