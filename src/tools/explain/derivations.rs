//! How `13 :`, or a train of modifiers, comes to its verb.

use super::formula::name;
use super::record::{Derivation, ParseStep, is_explicit};
use super::values::written;
use crate::machine::runtime::{Progress, Rule, Value};
use crate::report::explanation::Item;
use crate::source::Origin;
use crate::text::{clipped, printable};
use crate::tools::messages::literals::enclosed;
use crate::vocabulary::Primitive;

pub fn tell(reduction: &ParseStep) -> Option<Item> {
    matches!(reduction.rule, Rule::Adverb | Rule::Conjunction).then_some(())?;
    // The library's modifiers are taken as words of the language, as its verbs are.
    if let Some(Value::Modifier(modifier)) = &reduction.fragments[1].0
        && modifier.span().is_some_and(|span| span.line.origin == Origin::Library)
    {
        return None;
    }
    let Derivation { moves, gap } = &reduction.derivation;
    let source = clipped(&printable(reduction.span().text()), 48);
    let mut lines: Vec<String> = moves.iter().map(line).collect();
    if *gap > 0 {
        lines.insert(lines.len() - 1, format!("… {gap} more"));
    }
    let result = written(&reduction.result);
    let text = if !is_translation(reduction) {
        moves.first()?;
        format!("{source} comes to {result}, by a train of modifiers")
    } else if reduction.result.as_verb().is_some_and(is_explicit) {
        lines.clear();
        format!("{source} has no tacit form, so it stays explicit")
    } else {
        format!("{source} comes to {result}, with [ for x and ] for y")
    };
    Some(Item::Derivation { text, lines })
}

/// Whether it is `13 : text`.
fn is_translation(reduction: &ParseStep) -> bool {
    matches!(&reduction.fragments[..], [(Some(Value::Noun(kind)), _), (Some(modifier), _), _]
        if kind.as_integer() == Some(13) && modifier.primitive() == Some(Primitive::Define))
}

fn line(progress: &Progress) -> String {
    let (parts, result) = match progress {
        Progress::Translated(phrase, verb) => {
            return format!("{}  becomes  {}", printable(phrase.text()), written(verb));
        }
        Progress::Combined(parts, result) => (parts, result),
    };
    let texts: Vec<String> = parts.iter().map(|part| enclosed(&written(part))).collect();
    let made = written(result);
    match (&parts[..], &texts[..], result) {
        ([Value::Noun(_) | Value::Verb(_), Value::Modifier(_)], [u, adverb], _) => {
            format!("{adverb} takes {u} and makes {made}")
        }
        ([Value::Noun(_) | Value::Verb(_), Value::Modifier(_), _], [u, conjunction, v], _) => {
            format!("{conjunction} takes {u} and {v} and makes {made}")
        }
        (_, _, Value::Verb(train)) => {
            format!("{} make the {} {made}", texts.join(" and "), name(train, false).to_lowercase())
        }
        _ => format!("{} make {made}", texts.join(" and ")),
    }
}
