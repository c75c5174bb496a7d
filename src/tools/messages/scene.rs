//! The facts of an error, read against the words of the line where the user can see it.

use super::application::{Application, Given};
use super::definitions::locals;
use super::phrases::quoted;
use super::replay::Replay;
use super::trial::Trial;
use super::words::{Word, end_of_phrase, unmatched, words_of};
use crate::error::{Cause, Class, Crumb, Facts, Stage};
use crate::machine::runtime::{Form, Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::{Origin, Span};
use crate::syntax::Lexeme;
use crate::vocabulary::{Part, Primitive};

/// An error with its surroundings, as the wording and the hints need them.
pub struct Scene<'a> {
    pub facts: &'a Facts,
    /// What to underline.
    pub word: Option<Span>,
    /// The words of its line, without the comment.
    pub words: Vec<Word>,
    /// The place among them of the first that is underlined.
    pub place: usize,
    /// The local names of the definition that was running.
    pub locals: Vec<String>,
    /// The library verb that the user called, if the fault lies inside one.
    pub library_verb: Option<Name>,
    /// Whether the word that failed is the library's, and so not the one underlined.
    pub is_in_library: bool,
    /// The lines of the definition that was running.
    pub definition: Vec<Span>,
    pub replay: Replay,
}

pub fn is_users(span: &Span) -> bool {
    span.line.origin != Origin::Library
}

impl<'a> Scene<'a> {
    pub fn new(runtime: &mut Runtime, facts: &'a Facts) -> Scene<'a> {
        let site = facts.site.as_ref().and_then(|site| site.span.as_ref());
        let crumbs = facts.trail.iter().filter_map(|crumb| match crumb {
            Crumb::Sentence(span) => Some((None, span)),
            Crumb::Call { name, span } => Some((Some(*name), span.as_ref()?)),
        });
        let places = || site.map(|span| (None, span)).into_iter().chain(crumbs.clone());
        let is_in_library = places().next().is_some_and(|(_, span)| !is_users(span));
        let (mut called, mut word) = places()
            .find(|(_, span)| is_users(span))
            .map(|(name, span)| (name, span.clone()))
            .unzip();
        match (&facts.cause, facts.trail.first()) {
            // A definition is not at fault for being called with the wrong number of arguments.
            (Cause::Valence { .. }, Some(Crumb::Call { span: Some(span), .. }))
                if is_users(span)
                    && facts.site.as_ref().is_some_and(|site| site.primitive.is_none()) =>
            {
                (called, word) = (None, Some(span.clone()));
            }
            (Cause::Syntax { fragments }, _) if !is_in_library => {
                word = stray_fragment(fragments).or(word)
            }
            _ => {}
        }
        let words =
            word.as_ref().map(|word| words_of(runtime, &word.whole_line())).unwrap_or_default();
        let is_its_own_message = matches!(
            facts.cause,
            Cause::Signalled { .. }
                | Cause::File { .. }
                | Cause::Interrupted
                | Cause::TimedOut
                | Cause::NotBuilt { .. }
        );
        let library_verb = called.flatten().filter(|_| is_in_library && !is_its_own_message);
        let (locals, definition, replay) = (Vec::new(), Vec::new(), Replay::new(runtime, facts));
        let mut scene = Scene {
            facts,
            word,
            words,
            place: 0,
            locals,
            library_verb,
            is_in_library,
            definition,
            replay,
        };
        scene.recall_locals(runtime);
        if let (Cause::Syntax { .. }, Some(stray)) = (&facts.cause, unmatched(scene.sentence())) {
            scene.word = Some(stray.span.clone());
        }
        let start = scene.word.as_ref().map_or(0, |word| word.range().start);
        scene.place = scene.words.partition_point(|word| word.span.range().end <= start);
        scene
    }

    /// Local names are gone by now, so they are found from the text, and taken for nouns.
    fn recall_locals(&mut self, runtime: &mut Runtime) {
        let missing = if let Cause::Undefined(name) = self.facts.cause { Some(name) } else { None };
        let running = self.calls().map(|(name, _)| name).find(|&name| Some(name) != missing);
        let value = running.and_then(|name| runtime.lookup(name).ok()?);
        self.definition = match (value.as_ref().and_then(Value::form), &self.word) {
            (Some(Form::Explicit(definition)), _) => definition.lines.clone(),
            (_, Some(word)) if self.words.iter().any(|word| word.lexeme == Lexeme::Begin) => {
                vec![word.whole_line()]
            }
            _ => Vec::new(),
        };
        self.locals = locals(&self.definition);
        for word in self.words.iter_mut().filter(|word| self.locals.contains(&word.text)) {
            word.part = missing.is_none_or(|name| name.text() != word.text).then_some(Part::Noun);
        }
    }

    /// The words of the sentence that failed, of which a line may hold several.
    pub fn sentence(&self) -> &[Word] {
        let holds_fault = |sentence: &&Span| {
            self.word.as_ref().is_some_and(|word| {
                word.shares_line(sentence) && sentence.range().contains(&word.range().start)
            })
        };
        let sentence = self.facts.trail.iter().find_map(|crumb| match crumb {
            Crumb::Sentence(span) => Some(span).filter(holds_fault),
            Crumb::Call { .. } => None,
        });
        let place = |byte| self.words.partition_point(|word| word.span.range().start < byte);
        sentence.map_or(&self.words, |span| {
            &self.words[place(span.range().start)..place(span.range().end)]
        })
    }

    /// The named verbs that the error came out of, innermost first, with where each was called.
    pub fn calls(&self) -> impl Iterator<Item = (Name, Option<&'a Span>)> + use<'a> {
        self.facts.trail.iter().filter_map(|crumb| match crumb {
            Crumb::Call { name, span } if span.as_ref().is_none_or(is_users) => {
                Some((*name, span.as_ref()))
            }
            _ => None,
        })
    }

    /// The word that is this far from the fault.
    pub fn near(&self, offset: isize) -> Option<&Word> {
        self.words.get(self.place.checked_add_signed(offset)?)
    }

    /// The text of that word, or nothing if there is none.
    pub fn text(&self, offset: isize) -> &str {
        self.near(offset).map_or("", |word| &word.text)
    }

    /// Whether the word at this offset follows the one before it with no space between.
    pub fn touches(&self, offset: isize) -> bool {
        self.near(offset - 1).zip(self.near(offset)).is_some_and(|(one, next)| one.touches(next))
    }

    pub fn primitive(&self) -> Option<Primitive> {
        self.facts.site.as_ref().filter(|_| !self.is_in_library)?.primitive
    }

    pub fn stage(&self) -> Stage {
        self.facts.site.as_ref().map_or(Stage::Word, |site| site.stage)
    }

    /// The spelling of the verb that failed, with `u` and `v` for a modifier's operands.
    pub fn verb(&self) -> String {
        let Some(primitive) = self.facts.site.as_ref().and_then(|site| site.primitive) else {
            return self.text(0).into();
        };
        let operand = |offset, letter| match self.near(offset) {
            Some(word)
                if word.lexeme != Lexeme::Name
                    && word.part.is_some()
                    && word.text.len() < 9
                    && !self.is_in_library =>
            {
                word.text.clone()
            }
            _ => String::from(letter),
        };
        // One modifier may be built on another, as the insert of a gerund is.
        let written = Primitive::from_spelling(self.text(0).as_bytes());
        let primitive = written
            .filter(|written| written.description().part == Part::Adverb)
            .unwrap_or(primitive);
        let spelling = primitive.spelling();
        let gap =
            if spelling.starts_with(|first: char| first.is_alphabetic() || ".:".contains(first)) {
                " "
            } else {
                ""
            };
        match primitive.description().part {
            Part::Adverb if self.stage() != Stage::Deriving => {
                format!("{}{gap}{spelling}", operand(-1, 'u'))
            }
            Part::Conjunction if self.stage() != Stage::Deriving => {
                format!("{}{gap}{spelling}{}", operand(-1, 'u'), operand(1, 'v'))
            }
            _ => spelling.into(),
        }
    }

    pub fn left(&self) -> Option<&'a Noun> {
        self.facts.arguments.as_ref()?.left.as_ref()
    }

    pub fn right(&self) -> Option<&'a Noun> {
        Some(&self.facts.arguments.as_ref()?.right)
    }

    /// Whether the sentence was understood, and a verb could not work with its nouns.
    pub fn is_about_data(&self) -> bool {
        matches!(
            self.facts.cause.class(),
            Class::Domain | Class::Index | Class::Length | Class::Rank
        )
    }

    pub fn trial(&self) -> &Trial {
        &self.replay.trial
    }

    /// A corrected sentence in backquotes, unless it fails when it is tried.
    pub fn offer(&self, sentence: impl AsRef<[u8]>) -> Option<String> {
        let sentence = sentence.as_ref();
        self.trial().allows(&String::from_utf8_lossy(sentence)).then(|| quoted(sentence))
    }

    /// The verb of the user's sentence that the error came out of, with its arguments.
    pub fn outermost_application(&self) -> Option<&Application> {
        self.replay.failure.as_ref()?.application.as_ref()
    }

    /// The call of the library verb that failed.
    pub fn library_call(&self) -> Option<&Application> {
        let named = self.replay.failure.as_ref()?.passed.call.as_ref();
        let verb = self.library_verb?.text();
        self.outermost_application().into_iter().chain(named).find(|call| call.verb == verb)
    }

    /// That, or the verb that failed if it is the user's.
    pub fn innermost_application(&self) -> Option<Application> {
        if self.library_verb.is_some() {
            return self.library_call().cloned();
        }
        let left = self.left_phrase().map(|(words, _)| words);
        Some(Application {
            verb: self.verb(),
            primitive: self.primitive(),
            x: self.left().map(|x| Given::new(x, left.as_ref())),
            y: Given::new(self.right()?, self.right_phrase().as_ref()),
        })
    }

    /// Whether the failing word is itself a verb of the running sentence, and no part of a larger one.
    pub fn is_applied_directly(&self) -> bool {
        let is_own_sentence =
            |sentence: &Span| self.word.as_ref().is_some_and(|word| word.shares_line(sentence));
        let is_modifier = |offset| {
            matches!(
                self.near(offset).and_then(|word| word.part),
                Some(Part::Adverb | Part::Conjunction)
            )
        };
        let ends_with_noun = self
            .words
            .get(self.end_of_phrase(self.place) - 1)
            .is_some_and(|last| last.part != Some(Part::Verb) && last.part != Some(Part::Adverb));
        let crumbs = || {
            self.facts.trail.iter().skip_while(
                |crumb| matches!(crumb, Crumb::Call { name, .. } if name.text() == self.text(0)),
            )
        };
        matches!(crumbs().next(), Some(Crumb::Sentence(sentence)) if is_own_sentence(sentence))
            && self
                .near(0)
                .zip(self.word.as_ref())
                .is_some_and(|(one, all)| one.span.range() == all.range())
            && ends_with_noun
            && !is_modifier(1)
            && self.near(-1).is_none_or(|word| word.part != Some(Part::Conjunction))
            && self
                .near(0)
                .is_some_and(|word| !matches!(word.part, Some(Part::Adverb | Part::Conjunction)))
    }

    /// The text of the failing verb's right argument, if it is applied directly.
    pub fn right_phrase(&self) -> Option<Span> {
        let last =
            self.end_of_phrase(self.place).checked_sub(1).filter(|&last| last > self.place)?;
        self.is_applied_directly()
            .then(|| self.words[self.place + 1].span.through(&self.words[last].span))
    }

    /// The text of its left argument, and the place of the first word of that.
    pub fn left_phrase(&self) -> Option<(Span, usize)> {
        let last = self
            .place
            .checked_sub(1)
            .filter(|_| self.left().is_some() && self.is_applied_directly())?;
        let first = self.start_of_noun(last)?;
        Some((self.words[first].span.through(&self.words[last].span), first))
    }

    /// Where the word, or the parenthesised phrase, that ends here starts.
    pub fn start_of_noun(&self, last: usize) -> Option<usize> {
        let mut depth = 0;
        (0..=last).rfind(|&place| {
            depth += self.words[place].nesting();
            depth >= 0
        })
    }

    pub fn end_of_phrase(&self, start: usize) -> usize {
        end_of_phrase(&self.words, start)
    }
}

/// The fragment that a syntax error is best blamed on, if its parentheses match: the second.
fn stray_fragment(fragments: &[(Option<Part>, Span)]) -> Option<Span> {
    let mut spans =
        fragments.iter().map(|(_, span)| span).filter(|span| !matches!(span.text(), b"(" | b")"));
    let first = spans.next();
    spans.next().or(first).cloned()
}
