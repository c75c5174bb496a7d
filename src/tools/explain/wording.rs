//! The words for one step: its title, and what it does to what.

use super::formula::{name, whole_in_sentence};
use super::labels::Labels;
use super::record::{Node, What};
use super::remarks;
use super::values::{typed, typed_with};
use crate::machine::runtime::{Form, Rule, Value, Verb};
use crate::noun::{Kind, Noun};
use crate::source::Span;
use crate::syntax::{Lexeme, lex};
use crate::text::printable;
use crate::tools::messages::literals::Fidelity;
use crate::tools::messages::test_word;

/// `x verb y`
pub fn application(labels: &Labels, verb: &str, node: &Node) -> String {
    // A float makes an exact number inexact, as an integer does not; and a foreign may tell types.
    let types_matter =
        verb.contains("!:") || node.x.iter().chain(&node.y).any(|noun| noun.kind().is_exact());
    let argument = |noun: &Noun| {
        let is_marked = types_matter && (verb.contains("!:") || noun.kind() != Kind::Integer);
        let marked = is_marked.then(|| typed_with(noun, Fidelity::Type)).flatten();
        marked.unwrap_or_else(|| labels.argument(noun))
    };
    let [x, y] = [&node.x, &node.y].map(|noun| noun.as_ref().map(argument));
    x.into_iter().chain([verb.into()]).chain(y).collect::<Vec<_>>().join(" ")
}

/// What a step does. `cell_verb` is the verb that a cell is given to, if it is a single one.
pub fn action(labels: &Labels, node: &Node, cell_verb: Option<&Verb>) -> String {
    match (&node.what, cell_verb) {
        (What::Verb(verb), _) | (What::Cell, Some(verb)) => {
            application(labels, &verb_text(labels, &verb.clone().into()), node)
        }
        (What::Cell, None) => application(labels, "with", node).trim_start_matches("with ").into(),
        (What::Sentence(span), _) => {
            let line = format!("{}{}", test_word(span), printable(span.text()));
            match &node.children[..] {
                [only]
                    if only.x.iter().chain(&only.y).all(|noun| typed(noun).is_some())
                        && !line
                            .replace(' ', "")
                            .ends_with(&action(labels, only, None).replace(' ', "")) =>
                {
                    format!("{line} → {}", action(labels, only, None))
                }
                _ => line,
            }
        }
    }
}

/// A step of a sentence with the names that it was written with, if it has any.
pub fn with_names(labels: &Labels, sentence: &Node, number: usize) -> Option<String> {
    let reduction = sentence.reductions.iter().find(|reduction| {
        matches!(reduction.rule, Rule::Monad | Rule::Dyad) && reduction.steps == number
    })?;
    reduction.fragments.iter().find_map(named_noun)?;
    let word = |fragment: &(Option<Value>, Span)| match (named_noun(fragment), &fragment.0) {
        (Some((_, name)), _) => Some(name),
        (_, Some(Value::Noun(noun))) => Some(labels.argument(noun)),
        (_, verb) => Some(verb_text(labels, verb.as_ref()?)),
    };
    Some(reduction.fragments.iter().map(word).collect::<Option<Vec<_>>>()?.join(" "))
}

/// Labels the nouns that a sentence takes from names.
pub fn name_nouns(labels: &mut Labels, sentence: &Node) {
    for fragment in sentence.reductions.iter().flat_map(|reduction| &reduction.fragments) {
        if let Some((noun, name)) = named_noun(fragment)
            && !sentence.children.iter().filter_map(Node::noun).any(|result| result.is(noun))
        {
            labels.add(noun, name);
        }
    }
}

pub fn title(node: &Node) -> String {
    match node.verb() {
        Some(verb) if let Some(step) = remarks::handed_on(verb, node) => title(step),
        Some(verb) if !matches!(verb.form(), Form::Name(_)) => name(verb, node.x.is_some()),
        _ => String::new(),
    }
}

fn verb_text(labels: &Labels, verb: &Value) -> String {
    labels.verb(&whole_in_sentence(verb))
}

/// A fragment that is a noun, written as a name.
fn named_noun((value, span): &(Option<Value>, Span)) -> Option<(&Noun, String)> {
    let is_name = matches!(lex(span.text()).take(2).collect::<Vec<_>>()[..], [(Lexeme::Name, _)]);
    value.as_ref()?.as_noun().filter(|_| is_name).map(|noun| (noun, printable(span.text())))
}
