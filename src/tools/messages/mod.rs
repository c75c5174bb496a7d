//! The words for errors: what failed and where, why, and how to mend it.

pub mod application;
mod arguments;
mod causes;
pub mod definitions;
mod grammar;
mod hints;
mod library_calls;
pub mod literals;
mod origins;
pub mod phrases;
mod replay;
mod scene;
mod tracker;
pub mod trial;
mod words;

pub use hints::{failed_read, in_j, keywords, matching, members, misread, notation};
pub use words::{Word, test_word, words_of};

use crate::error::{Cause, Crumb, Error, Stage};
use crate::limits;
use crate::machine::runtime::Runtime;
use crate::report::{Call, Diagnostic};
use crate::source::{Origin, Span};
use scene::Scene;

/// Puts an error into words.
pub fn diagnose(runtime: &mut Runtime, error: &Error) -> Diagnostic {
    limits::acknowledge_interrupt(error);
    let scene = Scene::new(runtime, error.facts());
    Diagnostic {
        class: error.class().text(),
        headline: headline(&scene),
        span: scene.word.clone(),
        cause: library_calls::explain(&scene).unwrap_or_else(|| causes::explain(&scene)),
        arguments: arguments::portraits(&scene),
        related: causes::related_place(&scene),
        hints: hints::find(runtime, &scene).into_iter().collect(),
        trail: trail(&scene),
        sentence: first_sentence(&scene),
    }
}

/// The first line starts as J's does.
fn headline(scene: &Scene) -> String {
    let class = scene.facts.cause.class().text();
    let inside = scene.calls().next().map(|(name, _)| format!(" in {name}")).unwrap_or_default();
    let site = scene.facts.site.as_ref().filter(|_| !scene.is_in_library);
    let doing = match site.map(|site| (site.stage, site.primitive)) {
        Some((Stage::Monad, Some(_))) => format!(", executing monad {}", scene.verb()),
        Some((Stage::Dyad, Some(_))) => format!(", executing dyad {}", scene.verb()),
        Some((Stage::Deriving, Some(modifier))) => format!(", applying {}", modifier.spelling()),
        _ => String::new(),
    };
    match &scene.facts.cause {
        Cause::Undefined(name) => format!("{class}: {name}"),
        Cause::Signalled { message: Some(message), .. } => {
            String::from_utf8_lossy(message).into_owned()
        }
        Cause::Signalled { .. } | Cause::Interrupted | Cause::TimedOut | Cause::TooDeep => {
            format!("{class}{inside}")
        }
        _ => format!("{class}{inside}{doing}"),
    }
}

/// The named verbs that led to the fault, innermost first.
fn trail(scene: &Scene) -> Vec<Call> {
    let mut calls: Vec<Call> = Vec::new();
    let place = |span: Option<&Span>| span.and_then(Span::place);
    let is_missing =
        |name| matches!(scene.facts.cause, Cause::Undefined(missing) if missing == name);
    for (name, span) in scene.calls().filter(|&(name, _)| !is_missing(name)) {
        match calls.last_mut() {
            Some(last) if last.name == name.text() && place(last.span.as_ref()) == place(span) => {
                last.times = last.times.filter(|_| scene.facts.omitted == 0).map(|times| times + 1)
            }
            _ => calls.push(Call { name: name.text(), span: span.cloned(), times: Some(1) }),
        }
    }
    // The headline has named the innermost verb already.
    if matches!(&calls[..], [Call { span, times: Some(1), .. }] if place(span.as_ref()).is_none())
        && !matches!(scene.facts.cause, Cause::Undefined(_))
    {
        calls.clear();
    }
    calls
}

/// The user's sentence that started it all, unless the word at fault is on its line.
fn first_sentence(scene: &Scene) -> Option<(String, Span)> {
    let sentence = scene.facts.trail.iter().rev().find_map(|crumb| match crumb {
        Crumb::Sentence(span) if span.line.origin != Origin::Library => Some(span),
        _ => None,
    })?;
    let is_shown = scene.word.as_ref().is_some_and(|word| word.shares_line(sentence));
    (!is_shown).then(|| (phrases::quoted(sentence.text()), sentence.clone()))
}
