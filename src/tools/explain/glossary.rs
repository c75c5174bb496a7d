//! The words of a sentence, each with its part of speech and its meaning there.

use super::formula::{is_bond, parts};
use super::meanings::title;
use super::record::Node;
use super::values::written;
use crate::machine::library;
use crate::machine::runtime::{Form, Runtime, Value, Verb};
use crate::name::Name;
use crate::report::explanation::Gloss;
use crate::source::{Origin, Span};
use crate::syntax::{Lexeme, parse_numbers};
use crate::text::{clipped, printable};
use crate::tools::messages::Word;
use crate::tools::messages::phrases::{self, counted, glimpse, summary};
use crate::vocabulary::Primitive;

/// A verb of the sentence, and whether it gets two arguments.
type Use = (Verb, bool);

/// The value that each word has as a name, before the sentence runs.
pub fn named_values(runtime: &mut Runtime, words: &[Word]) -> Vec<Option<Value>> {
    let mut value = |word: &Word| {
        runtime.lookup(Name::new(word.text.as_bytes()).filter(|_| word.part.is_some())?).ok()?
    };
    words.iter().map(&mut value).collect()
}

/// The words of the sentence, and then the primitives that only its steps show.
pub fn glosses(
    words: &[Word],
    values: &[Option<Value>],
    sentence: &Node,
) -> (Vec<Gloss>, Vec<Gloss>) {
    let mut uses = Vec::new();
    for node in &sentence.children {
        node.verb().into_iter().for_each(|verb| foresee(verb, node.x.is_some(), &mut uses));
    }
    if let Some(Value::Verb(alone)) = &sentence.result {
        [false, true].into_iter().for_each(|is_dyad| foresee(alone, is_dyad, &mut uses));
    }
    let steps = sentence.all().into_iter();
    let seen: Vec<Use> =
        steps.filter_map(|node| Some((node.verb()?.clone(), node.x.is_some()))).collect();
    uses.extend(seen.clone());
    let mut rows: Vec<Gloss> = Vec::new();
    let mut braces = 0_usize;
    for (place, (word, value)) in words.iter().zip(values).enumerate() {
        let is_target =
            words.get(place + 1).is_some_and(|next| matches!(&next.text[..], "=:" | "=."));
        let row = match word.lexeme {
            Lexeme::Begin if braces == 0 => Some(Gloss {
                word: "{{ }}".into(),
                part: "",
                meaning: "a direct definition".into(),
            }),
            _ if braces > 0 => None,
            _ => entry(word, value.as_ref(), is_target, &uses),
        };
        braces = (braces + usize::from(word.lexeme == Lexeme::Begin))
            .saturating_sub((word.lexeme == Lexeme::End).into());
        rows.extend(row.filter(|row| !rows.contains(row)));
    }
    let listed = rows.len();
    for (verb, is_dyad) in &seen {
        let row = verb.primitive().map(|primitive| Gloss {
            word: primitive.spelling().into(),
            part: "verb",
            meaning: title(primitive, *is_dyad),
        });
        // A bare name would add nothing to the steps.
        rows.extend(row.filter(|row| row.meaning.contains(':') && !rows.contains(row)));
    }
    let others = rows.split_off(listed);
    (rows, others)
}

/// Adds a verb and those that it is made of, since not all of them are watched.
fn foresee(verb: &Verb, is_dyad: bool, uses: &mut Vec<Use>) {
    uses.push((verb.clone(), is_dyad));
    for (part, is_dyad) in parts(verb, is_dyad) {
        foresee(&part, is_dyad, uses);
    }
}

fn entry(word: &Word, value: Option<&Value>, is_target: bool, uses: &[Use]) -> Option<Gloss> {
    let part =
        word.part.map_or("", |part| phrases::part(part).split(' ').next_back().unwrap_or_default());
    let (part, meaning) = match (&word.text[..], word.lexeme, value) {
        ("(" | ")", ..) => return None,
        ("=:", ..) => ("copula", "Is: assigns a global name".into()),
        ("=.", ..) => ("copula", "Is: assigns a local name".into()),
        (_, Lexeme::Quoted, _) if is_target => (part, "the names to assign to".into()),
        (_, Lexeme::Name, _) if is_target => ("name", "is assigned to".into()),
        (_, Lexeme::Numbers, _) => (part, summary(&parse_numbers(word.span.text()).ok()?)),
        (_, Lexeme::Quoted, _) => (part, "text".into()),
        (_, _, Some(Value::Noun(noun))) => {
            (part, glimpse(noun).into_iter().chain([summary(noun)]).collect::<Vec<_>>().join(", "))
        }
        (name, _, Some(value)) => (
            part,
            library::named(name)
                .next()
                .filter(|_| is_librarys(value))
                .map_or_else(|| definition(value), |entry| entry.summary()),
        ),
        (_, Lexeme::Name, None) if word.part.is_some() => {
            (part, "assigned in this sentence".into())
        }
        (_, Lexeme::Name, None) => ("name", "has no value".into()),
        (text, ..) => (part, english(Primitive::from_spelling(text.as_bytes())?, &word.span, uses)),
    };
    Some(Gloss { word: clipped(&printable(word.text.as_bytes()), 24), part, meaning })
}

fn definition(value: &Value) -> String {
    let Some(Form::Explicit(definition)) = value.form() else { return written(value) };
    match definition.lines.iter().filter(|line| !line.text().trim_ascii().is_empty()).count() {
        _ if definition.lines.len() < 2 => written(value),
        lines => format!("a definition of {}", counted(lines, "line")),
    }
}

fn is_librarys(value: &Value) -> bool {
    let span = match value {
        Value::Verb(verb) => verb.span(),
        Value::Modifier(modifier) => modifier.span(),
        Value::Noun(_) => None,
    };
    span.is_none_or(|span| span.line.origin == Origin::Library)
}

/// The name and meaning of the case that the sentence uses, or both names if that is not known.
fn english(primitive: Primitive, span: &Span, uses: &[Use]) -> String {
    let entry = primitive.description();
    let is_here = |(verb, _): &&Use| {
        !matches!(verb.form(), Form::Train(_))
            && verb
                .span()
                .is_some_and(|used| used.range() == span.range() && used.shares_line(span))
    };
    let is_used = |is_dyad| uses.iter().filter(is_here).any(|(_, dyadic)| *dyadic == is_dyad);
    let has_one_case = entry.monad == entry.dyad || entry.monad.is_empty() || entry.dyad.is_empty();
    match (uses.iter().find(is_here), is_used(false), is_used(true)) {
        (Some((verb, _)), ..) if is_bond(verb) => "Bond: fixes one argument of a verb".into(),
        (Some(_), ..) if primitive == Primitive::Compose => title(primitive, true),
        _ if primitive == Primitive::Compose => entry.monad.into(),
        (_, true, false) => title(primitive, false),
        (_, false, true) => title(primitive, true),
        _ if has_one_case => title(primitive, entry.monad.is_empty()),
        _ => format!("{} / {}", entry.monad, entry.dyad),
    }
}
