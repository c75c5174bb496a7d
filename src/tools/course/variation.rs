//! Whether a noun was worked out, or only typed. One that was worked out follows its data.

use super::model::{Try, mentioned};
use crate::array::matches;
use crate::error::Result;
use crate::limits;
use crate::machine::eval;
use crate::machine::primitives::phrases;
use crate::machine::runtime::{Names, Runtime, Value};
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::{Scope, Word, read_words};
use crate::tools::rehearsal::{Script, rehearse};
use crate::vocabulary::Primitive;

/// Ways to make other data that are much like the lesson's own.
const VARIATIONS: [&str; 5] = ["1&|.", "|.\"1", ">:", "}.", ", {."];

/// What to say if a right value does not come from the data. `earlier` are the learner's
/// assignments since the exercise was set, when the names were as `given`.
pub fn objection(
    runtime: &mut Runtime,
    model: &Try,
    given: &Names,
    earlier: &[Span],
    answer: &Span,
) -> Option<String> {
    let data: Vec<_> = mentioned(&model.sentence)
        .filter(|name| matches!(given.get(name), Some(Value::Noun(_))))
        .collect();
    let mut is_fixed = false;
    for variation in VARIATIONS.into_iter().filter(|_| !data.is_empty()) {
        let work = |runtime: &mut Runtime| -> Result<Option<bool>> {
            let (home, vary) = (runtime.locales.current(), phrases::verb(runtime, variation)?);
            runtime.locales.names_mut(home).extend(given.clone());
            for name in [&model.sentence, answer].into_iter().chain(earlier).flat_map(mentioned) {
                if let Some(Ok(other)) = given
                    .get(&name)
                    .and_then(Value::as_noun)
                    .map(|it| vary.monad(runtime, it.clone()))
                {
                    runtime.assign(name, Scope::Global, other.into())?;
                }
            }
            let mut varied = runtime.snapshot();
            if model.accepts(model.run(runtime)?.as_ref())? {
                return Ok(None);
            }
            runtime.exchange(&mut varied);
            // A step that fails on these data may be no part of the answer.
            earlier.iter().for_each(|line| drop(eval::execute(runtime, line)));
            let value =
                eval::execute(runtime, answer).ok().and_then(|outcome| outcome.into_value());
            model.accepts(value.as_ref().and_then(Value::as_noun)).map(Some)
        };
        let now = runtime.snapshot();
        match limits::rationed(|| rehearse(runtime, now, Script::default(), work).0) {
            Some(Ok(Some(false))) => return None,
            Some(Ok(Some(true))) => is_fixed = true,
            _ => {}
        }
    }
    if is_fixed {
        return Some(format!(
            "That is the right value, but it stays the same when `{}` is changed. Have J work it out.",
            data[0]
        ));
    }
    let is_typed = !spells(&model.sentence, &model.wanted)
        && [answer].into_iter().chain(earlier).any(|it| spells(it, &model.wanted));
    is_typed
        .then(|| "That is the right value, but it has been typed in. Have J work it out.".into())
}

/// Whether a sentence only writes a noun's atoms down, and perhaps arranges them.
fn spells(sentence: &Span, wanted: &Noun) -> bool {
    use Primitive::{Append, Laminate, Left, Less, Link, Right, Shape};
    let tokens = read_words(sentence, &mut || Ok(None)).unwrap_or_default();
    let start = if let Some(Word::Copula(_)) = tokens.get(1).map(|it| &it.word) { 2 } else { 0 };
    let flat = |noun: &Noun| noun.clone().reshaped(&[noun.len()]);
    let is_wanted = |noun: &Noun| {
        matches!(flat(noun).and_then(|noun| matches(&noun, &flat(wanted)?)), Ok(true))
    };
    let (mut has_all, mut is_arranged, mut atoms) = (false, true, 0);
    for token in &tokens[start..] {
        match &token.word {
            Word::Noun(noun) => (has_all, atoms) = (has_all || is_wanted(noun), atoms + noun.len()),
            Word::Open
            | Word::Close
            | Word::Primitive(Append | Laminate | Left | Less | Link | Right | Shape) => {}
            _ => is_arranged = false,
        }
    }
    has_all && (is_arranged || wanted.len() > 2)
        || is_arranged && atoms >= wanted.len() && wanted.has_boxes()
}
