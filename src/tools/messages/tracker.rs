//! Watching a sentence in a speculation, to follow values from where they arose to where they did harm.

use std::cell::RefCell;
use std::io;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::application::{Application, Given};
use super::origins::{Origin, Quality, place_of};
use super::scene::is_users;
use super::trial::Context;
use super::words::test_word;
use crate::error::{Cause, Error};
use crate::machine::runtime::{Form, Observer, Rule, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::source::{self, Span};
use crate::syntax::{Lexeme, lex};
use crate::vocabulary::Primitive;

/// A value keeps this many origins.
const MOST_ORIGINS: usize = 6;

/// Its clones share one record.
#[derive(Clone, Default)]
pub struct Tracker(Rc<RefCell<Track>>);

#[derive(Default)]
pub struct Track {
    /// The latest error, as the innermost of the user's sentences met it.
    pub failure: Option<Failure>,
    /// The phrase that last assigned each name, and the origins of its value.
    pub names: FxHashMap<String, (Span, Vec<Origin>)>,
    pub failed_read: Option<Origin>,
    steps: Vec<Step>,
    sentences: Vec<Sentence>,
    /// What the error that is on its way out has passed, until it comes to a user's sentence.
    passed: Passed,
    is_unwinding: bool,
}

pub struct Failure {
    pub sentence: Span,
    pub context: Context,
    /// What the sentence was applying, if the error came out of a verb.
    pub application: Option<Application>,
    /// The origins of values that arose inside that verb.
    pub origins: Vec<Origin>,
    pub passed: Passed,
}

#[derive(Default)]
pub struct Passed {
    /// The innermost verb that the user called by name.
    pub call: Option<Application>,
    /// The text that `".` was running.
    pub executed: Option<Noun>,
}

enum Step {
    UsersSentence,
    Verb(Verb, Option<Noun>, Noun),
    Other,
}

/// One of the user's sentences that is running.
struct Sentence {
    span: Span,
    /// The origins of what its phrases have come to.
    phrases: Vec<(Range<usize>, Vec<Origin>)>,
    applying: Option<Applying>,
}

struct Applying {
    application: Application,
    searches: Vec<Origin>,
    file: Option<(PathBuf, Rc<io::Error>)>,
    /// The origins of the last sentence of a definition that it ran.
    returned: Option<Vec<Origin>>,
}

impl Tracker {
    pub fn finish(self) -> Track {
        self.0.take()
    }

    fn enter(&self, step: Step) -> bool {
        let mut track = self.0.borrow_mut();
        (track.is_unwinding, track.passed) = Default::default();
        track.steps.push(step);
        true
    }
}

impl Track {
    fn is_in_users_sentence(&self) -> bool {
        matches!(self.steps.last(), Some(Step::UsersSentence))
    }

    fn applying(&mut self) -> Option<&mut Applying> {
        self.sentences.last_mut()?.applying.as_mut()
    }

    /// The origins of what some words of the innermost sentence came to.
    fn origins(&self, words: &Span) -> Vec<Origin> {
        let mut sentences = self.sentences.iter().rev();
        let phrases = sentences.next().map_or(&[][..], |sentence| &sentence.phrases);
        if let Some((_, origins)) = phrases.iter().rfind(|(range, _)| *range == words.range()) {
            return origins.clone();
        }
        if !lex(words.text()).map(|(lexeme, _)| lexeme).eq([Lexeme::Name]) {
            return Vec::new();
        }
        let name = String::from_utf8_lossy(words.text()).into_owned();
        let call = sentences.next().and_then(|caller| Some(&caller.applying.as_ref()?.application));
        match (self.names.get(&name), call, &name[..]) {
            (Some((_, origins)), ..) => origins.clone(),
            (_, Some(Application { x: Some(given), .. }), "x")
            | (_, Some(Application { y: given, .. }), "y") => given.origins.clone(),
            _ => vec![Origin::Name(name)],
        }
    }

    /// The origins of the result of the application that has just ended.
    fn applied(&mut self, phrase: Span, result: &Noun) -> Option<Vec<Origin>> {
        let Applying { application, searches, file, returned } =
            self.sentences.last_mut()?.applying.take()?;
        let arguments = || application.arguments().map(|(_, given)| given);
        let read = file.filter(|_| place_of(-1, result).is_some());
        let read =
            read.map(|file| Origin::FailedRead { phrase: phrase.clone(), file: Rc::new(file) });
        self.failed_read = self.failed_read.take().or(read.clone());
        let inherited = returned
            .unwrap_or_else(|| arguments().flat_map(|given| given.origins.clone()).collect());
        let is_new = |quality: &Quality| {
            application.primitive != Some(Primitive::Less)
                && !arguments().any(|given| quality.is_in(&given.noun))
        };
        let made = Quality::ALL.into_iter().filter(is_new);
        let made = made.map(|quality| Origin::Made { phrase: phrase.clone(), quality });
        let all = read.into_iter().chain(searches).chain(inherited).chain(made);
        Some(all.filter(|origin| origin.shows_in(result)).take(MOST_ORIGINS).collect())
    }

    fn searched(&mut self, verb: &Verb, among: &Noun, all: &Noun, result: &Noun) -> Option<()> {
        let primitive = verb.primitive().filter(|_| verb.span().is_none_or(is_users))?;
        matches!(primitive, Primitive::Integers | Primitive::Steps).then_some(())?;
        let origin = Origin::of_search(primitive.spelling(), among, all, result)?;
        let searches = &mut self.applying()?.searches;
        searches.truncate(MOST_ORIGINS - 1);
        searches.insert(0, origin);
        Some(())
    }
}

impl Observer for Tracker {
    fn enter_sentence(&mut self, span: &Span) -> bool {
        let is_executing = |step: &Step| match step {
            Step::Verb(verb, ..) => verb.primitive() == Some(Primitive::Do),
            _ => false,
        };
        let is_data = span.line.origin == source::Origin::Text
            && self.0.borrow().steps.iter().rev().take(2).any(is_executing);
        if !is_users(span) || is_data {
            return self.enter(Step::Other);
        }
        let sentence = Sentence { span: span.clone(), phrases: Vec::new(), applying: None };
        self.0.borrow_mut().sentences.push(sentence);
        self.enter(Step::UsersSentence)
    }

    fn enter_verb(&mut self, verb: &Verb, x: Option<&Noun>, y: &Noun) -> bool {
        self.enter(Step::Verb(verb.clone(), x.cloned(), y.clone()))
    }

    fn enter_cell(&mut self, _: Option<&Noun>, _: &Noun) -> bool {
        self.enter(Step::Other)
    }

    fn leave(&mut self, result: Option<Value>) {
        let track = &mut *self.0.borrow_mut();
        match (track.steps.pop(), result.as_ref().and_then(Value::as_noun)) {
            (Some(Step::UsersSentence), _) => {
                let origins = track.sentences.last().map(|sentence| track.origins(&sentence.span));
                if let Some((Sentence { span, .. }, origins)) =
                    track.sentences.pop().zip(origins.clone())
                    && let Some(item) = test_word(&span).strip_prefix("for_")
                {
                    track.names.insert(item.trim_end_matches(['.', ' ']).into(), (span, origins));
                }
                track.applying().into_iter().for_each(|caller| caller.returned = origins.clone());
            }
            (Some(Step::Verb(verb, Some(x), y)), Some(result)) => {
                track.searched(&verb, &x, &y, result);
            }
            _ => {}
        }
    }

    fn reducing(&mut self, rule: Rule, fragments: &[(Option<Value>, Span)]) {
        let track = &mut *self.0.borrow_mut();
        if track.is_in_users_sentence()
            && matches!(rule, Rule::Monad | Rule::Dyad)
            && let Some(mut application) = Application::of(fragments)
        {
            application.x.iter_mut().for_each(|x| x.origins = track.origins(&fragments[0].1));
            application.y.origins = track.origins(&fragments[fragments.len() - 1].1);
            let applying =
                Applying { application, searches: Vec::new(), file: None, returned: None };
            if let Some(sentence) = track.sentences.last_mut() {
                sentence.applying = Some(applying);
            }
        }
    }

    fn reduced(&mut self, rule: Rule, fragments: &[(Option<Value>, Span)], result: &Value) {
        let track = &mut *self.0.borrow_mut();
        let Some(noun) = result.as_noun().filter(|_| track.is_in_users_sentence()) else { return };
        let phrase = fragments[0].1.through(&fragments[fragments.len() - 1].1);
        let origins = match rule {
            Rule::Parentheses => track.origins(&fragments[1].1),
            Rule::Assignment => {
                let name = String::from_utf8_lossy(fragments[0].1.text()).into_owned();
                let origins = track.origins(&fragments[2].1);
                track.names.insert(name, (phrase.clone(), origins.clone()));
                origins
            }
            _ => track.applied(phrase.clone(), noun).unwrap_or_default(),
        };
        if let Some(sentence) = track.sentences.last_mut() {
            sentence.phrases.push((phrase.range(), origins));
        }
    }

    fn failed(&mut self, error: &Error, runtime: &Runtime) {
        let track = &mut *self.0.borrow_mut();
        if let (Cause::File { path, problem }, Some(applying)) = (error.cause(), track.applying()) {
            applying.file = Some((path.clone(), problem.clone()));
        }
        match track.steps.last() {
            Some(Step::Verb(verb, x, y)) => match verb.form() {
                Form::Name(name) if verb.span().is_none_or(is_users) => {
                    let (x, y) = (x.as_ref().map(|x| Given::new(x, None)), Given::new(y, None));
                    let call = Application { verb: name.to_string(), primitive: None, x, y };
                    track.passed.call.get_or_insert(call);
                }
                Form::Primitive(Primitive::Do) if x.is_none() => {
                    track.passed.executed = Some(y.clone())
                }
                _ => {}
            },
            Some(Step::UsersSentence) if !track.is_unwinding => {
                let Some(sentence) = track.sentences.last_mut() else { return };
                let (application, origins) = sentence
                    .applying
                    .take()
                    .map(|applying| (applying.application, applying.searches))
                    .unzip();
                track.is_unwinding = true;
                track.failure = Some(Failure {
                    sentence: sentence.span.clone(),
                    context: Context::of(runtime),
                    application,
                    origins: origins.unwrap_or_default(),
                    passed: std::mem::take(&mut track.passed),
                });
            }
            _ => {}
        }
    }
}
