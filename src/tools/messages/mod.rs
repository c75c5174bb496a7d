//! The words for errors: what failed and where, why, and how to mend it.

mod arguments;
mod causes;
pub mod definitions;
mod grammar;
mod hints;
mod layout;
pub mod phrases;
mod scene;
mod words;

pub use hints::{in_j, misread, notation};
pub use layout::{printable, wrap};
pub use words::{Word, words_of};

use crate::error::{Cause, Crumb, Error, Stage};
use crate::limits;
use crate::machine::runtime::Runtime;
use crate::source::Origin;
use layout::Page;
use scene::Scene;

/// A message names this many of the verbs that led to the fault.
const MOST_CALLS: usize = 6;

/// The whole message for an error, each line ended. It holds ANSI colours only if `has_colour`.
pub fn describe(runtime: &mut Runtime, error: &Error, has_colour: bool) -> String {
    limits::acknowledge_interrupt(error);
    let scene = Scene::new(runtime, error.facts());
    let mut page = Page::new(runtime.host.terminal_size().map(|(_, columns)| columns), has_colour);
    page.headline(&headline(&scene));
    if let Some(word) = &scene.word {
        page.excerpt(word);
    }
    page.prose(&causes::explain(&scene));
    for (label, text) in arguments::portraits(&scene) {
        page.detail(&format!("{label}: {text}"));
    }
    if let Some((remark, span)) = causes::related_place(&scene) {
        page.prose(&remark);
        page.excerpt(&span);
    }
    if let Some(hint) = hints::find(runtime, &scene) {
        page.hint(&hint);
    }
    trail(&mut page, &scene);
    page.finish()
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

/// The named verbs that led to the fault, innermost first, then the sentence that started it all.
fn trail(page: &mut Page, scene: &Scene) {
    let mut calls: Vec<(String, usize)> = Vec::new();
    let is_missing =
        |name| matches!(scene.facts.cause, Cause::Undefined(missing) if missing == name);
    for (name, span) in scene.calls().filter(|&(name, _)| !is_missing(name)) {
        let place = span.and_then(layout::place).map(|place| format!(", called at {place}"));
        let call = format!("in {name}{}", place.unwrap_or_default());
        match calls.last_mut() {
            Some((last, count)) if *last == call => *count += 1,
            _ => calls.push((call, 1)),
        }
    }
    // The headline has named the innermost verb already.
    if matches!(&calls[..], [(call, 1)] if !call.contains(','))
        && !matches!(scene.facts.cause, Cause::Undefined(_))
    {
        calls.clear();
    }
    for (call, count) in calls.iter().take(MOST_CALLS) {
        match count {
            1 => page.detail(call),
            _ if scene.facts.omitted > 0 => page.detail(&format!("{call}, many times over")),
            _ => page.detail(&format!("{call}, {count} times over")),
        }
    }
    if calls.len() > MOST_CALLS {
        page.detail("and in more verbs");
    }
    let outermost = scene.facts.trail.iter().rev().find_map(|crumb| match crumb {
        Crumb::Sentence(span) if span.line.origin != Origin::Library => Some(span),
        _ => None,
    });
    if let Some(sentence) = outermost
        .filter(|sentence| !scene.word.as_ref().is_some_and(|word| word.shares_line(sentence)))
    {
        let place = layout::place(sentence).map(|place| format!(" at {place}")).unwrap_or_default();
        page.detail(&format!("from the sentence {}{place}", phrases::quoted(sentence.text())));
    }
}
