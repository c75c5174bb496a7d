//! The sentence with a pair of parentheses for everything that the parse table joined.

use super::formula::name;
use super::places::Places;
use super::record::{Node, ParseStep, What};
use super::steps::numbered;
use super::wording::title;
use crate::machine::runtime::{Form, Rule};
use crate::report::explanation::{Group, Grouping};
use crate::source::Span;
use crate::text::printable;

pub fn grouping(places: &Places) -> Option<Grouping> {
    let groups = places.sentence.reductions.iter().filter_map(|step| group(step, places));
    Some(Grouping { text: parenthesised(places.sentence)?, groups: groups.collect() })
}

fn group(reduction: &ParseStep, places: &Places) -> Option<Group> {
    let is_applied = matches!(reduction.rule, Rule::Monad | Rule::Dyad);
    let title = match (reduction.rule, reduction.result.as_verb()) {
        (Rule::Parentheses, _) => return None,
        (Rule::Assignment, _) => "assign".into(),
        (_, Some(verb)) if matches!(verb.form(), Form::Derived { .. } | Form::Train(_)) => {
            let uses = places.sentence.all();
            let applied = uses.iter().find(|node| node.verb().is_some_and(|used| used.is(verb)));
            name(verb, applied.is_some_and(|node| node.x.is_some()))
        }
        _ if is_applied => numbered(&places.sentence.children)
            .find(|(number, _)| number + 1 == reduction.steps)
            .map_or_else(String::new, |(_, step)| title(step)),
        _ => String::new(),
    };
    let (words, role) = (places.of_span(&reduction.span())?, reduction.result.part().into());
    Some(Group { words, title, role, step: is_applied.then_some(reduction.steps) })
}

fn parenthesised(sentence: &Node) -> Option<String> {
    let What::Sentence(whole) = &sentence.what else { return None };
    let mut groups: Vec<(Span, String)> = Vec::new();
    for reduction in &sentence.reductions {
        let mut text_of = |span: &Span| match groups
            .iter()
            .position(|(group, _)| group.range() == span.range())
        {
            Some(place) => groups.remove(place).1,
            None => printable(span.text()),
        };
        let texts: Vec<String> =
            reduction.fragments.iter().map(|(_, span)| text_of(span)).collect();
        let is_inflected = texts[1]
            .starts_with(|first: char| first.is_alphabetic() || ".:{".contains(first))
            || texts[1].ends_with(char::is_alphanumeric);
        let text = match reduction.rule {
            Rule::Parentheses => texts[1].clone(),
            Rule::Adverb | Rule::Conjunction
                if !is_inflected && !texts[texts.len() - 1].starts_with(['.', ':']) =>
            {
                format!("({})", texts.concat())
            }
            _ => format!("({})", texts.join(" ")),
        };
        groups.push((reduction.span(), text));
    }
    groups.sort_by_key(|(span, _)| span.range().start);
    let (mut text, mut done) = (String::new(), whole.range().start);
    for (span, group) in groups.iter().filter(|(span, _)| span.shares_line(whole)) {
        text += &printable(&whole.line.text[done.min(span.range().start)..span.range().start]);
        text += if span.range() == whole.range() {
            group.strip_prefix('(').and_then(|group| group.strip_suffix(')')).unwrap_or(group)
        } else {
            group
        };
        done = span.range().end;
    }
    text += &printable(&whole.line.text[done.min(whole.range().end)..whole.range().end]);
    (!groups.is_empty()).then_some(text)
}
