//! The sentence with a pair of parentheses for everything that the parse table joined.

use super::record::{Node, What};
use super::sheet::{Sheet, clipped};
use crate::machine::runtime::Rule;
use crate::source::Span;
use crate::tools::messages::printable;

pub fn show(sheet: &mut Sheet, sentence: &Node) {
    let What::Sentence(whole) = &sentence.what else { return };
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
    if !groups.is_empty() {
        sheet.heading(if sentence.result.is_some() {
            "Grouping"
        } else {
            "Grouping, as far as it went"
        });
        sheet.prose(
            "  ",
            &clipped(
                &(text
                    + &printable(&whole.line.text[done.min(whole.range().end)..whole.range().end])),
                600,
            ),
        );
    }
}
