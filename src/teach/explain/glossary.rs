//! The words of a sentence, and how they group.

use unicode_width::UnicodeWidthStr;

use super::formula::parts;
use super::record::{Record, What};
use super::sheet::{Sheet, clipped, padded};
use super::values::written;
use crate::library;
use crate::name::Name;
use crate::runtime::{Form, Rule, Runtime, Value, Verb};
use crate::source::{Origin, Span};
use crate::syntax::{Lexeme, parse_numbers};
use crate::teach::messages::phrases::{self, portrait, summary};
use crate::teach::messages::{Word, printable};
use crate::vocabulary::{Part, Primitive};

const MOST_WORDS: usize = 40;

/// The value that each word has as a name, before the sentence runs.
pub fn named_values(runtime: &mut Runtime, words: &[Word]) -> Vec<Option<Value>> {
    let mut value = |word: &Word| {
        runtime.lookup(Name::new(word.text.as_bytes()).filter(|_| word.part.is_some())?).ok()?
    };
    words.iter().map(&mut value).collect()
}

pub fn list_words(sheet: &mut Sheet, words: &[Word], values: &[Option<Value>], record: &Record) {
    let mut valences = record.valences.clone();
    for node in record.sentence.iter().flat_map(|sentence| &sentence.children) {
        node.verb().into_iter().for_each(|verb| foresee(verb, node.x.is_some(), &mut valences));
    }
    let mut rows: Vec<[String; 3]> = Vec::new();
    let mut braces = 0_usize;
    for (place, (word, value)) in words.iter().zip(values).enumerate() {
        let is_target =
            words.get(place + 1).is_some_and(|next| matches!(&next.text[..], "=:" | "=."));
        let row = match word.lexeme {
            Lexeme::Begin if braces == 0 => {
                Some(["{{ }}".into(), String::new(), "a direct definition".into()])
            }
            _ if braces > 0 => None,
            _ => entry(word, value.as_ref(), is_target, &valences),
        };
        braces = (braces + usize::from(word.lexeme == Lexeme::Begin))
            .saturating_sub((word.lexeme == Lexeme::End).into());
        rows.extend(row.filter(|row| !rows.contains(row)));
    }
    sheet.heading("Words");
    let widths = [0, 1].map(|column| {
        rows.iter().take(MOST_WORDS).map(|row| row[column].width()).max().unwrap_or(0)
    });
    for [text, part, meaning] in rows.iter().take(MOST_WORDS) {
        sheet.line(
            "  ",
            &format!("{}  {}  {meaning}", padded(text, widths[0]), padded(part, widths[1])),
        );
    }
    if rows.len() > MOST_WORDS {
        sheet.line("  ", &format!("and {} more", rows.len() - MOST_WORDS));
    }
}

/// Adds the valences that the primitives in a verb would have, for those that were not watched.
fn foresee(verb: &Verb, is_dyad: bool, valences: &mut Vec<(Span, bool)>) {
    valences.extend(
        verb.span()
            .filter(|_| !matches!(verb.form(), Form::Train(_)))
            .map(|span| (span.clone(), is_dyad)),
    );
    for (part, is_dyad) in parts(verb, is_dyad) {
        foresee(&part, is_dyad, valences);
    }
}

fn entry(
    word: &Word,
    value: Option<&Value>,
    is_target: bool,
    valences: &[(Span, bool)],
) -> Option<[String; 3]> {
    let part =
        word.part.map_or("", |part| phrases::part(part).split(' ').next_back().unwrap_or_default());
    let (part, meaning) = match (&word.text[..], word.lexeme, value) {
        ("(" | ")", ..) => return None,
        ("=:", ..) => ("copula", "Is (global)".into()),
        ("=.", ..) => ("copula", "Is (local)".into()),
        (_, Lexeme::Quoted, _) if is_target => (part, "the names to assign to".into()),
        (_, Lexeme::Name, _) if is_target => ("name", "is assigned to".into()),
        (_, Lexeme::Numbers, _) => (part, summary(&parse_numbers(word.span.text()).ok()?)),
        (_, Lexeme::Quoted, _) => (part, "text".into()),
        (_, _, Some(Value::Noun(noun))) => (part, portrait(noun).replace('`', "")),
        (name, _, Some(value)) => (
            part,
            library::named(name)
                .next()
                .filter(|_| is_librarys(value))
                .map_or_else(|| written(value), |entry| entry.summary()),
        ),
        (_, Lexeme::Name, None) if word.part.is_some() => {
            (part, "assigned in this sentence".into())
        }
        (_, Lexeme::Name, None) => ("name", "has no value".into()),
        (text, ..) => {
            (part, english(Primitive::from_spelling(text.as_bytes())?, &word.span, valences))
        }
    };
    Some([clipped(&printable(word.text.as_bytes()), 24), part.into(), meaning])
}

fn is_librarys(value: &Value) -> bool {
    let span = match value {
        Value::Verb(verb) => verb.span(),
        Value::Modifier(modifier) => modifier.span(),
        Value::Noun(_) => None,
    };
    span.is_none_or(|span| span.line.origin == Origin::Library)
}

/// The name of the case that the sentence uses, or of both if that is not known.
fn english(primitive: Primitive, span: &Span, valences: &[(Span, bool)]) -> String {
    let entry = primitive.entry();
    let is_used = |is_dyad| {
        valences.iter().any(|(used, dyadic)| {
            used.range() == span.range() && used.shares_line(span) && *dyadic == is_dyad
        })
    };
    let is_unknown = !is_used(false) && !is_used(true) || entry.part == Part::Conjunction;
    let mut names: Vec<&str> = [(entry.monad, false), (entry.dyad, true)]
        .iter()
        .filter(|&&(name, is_dyad)| !name.is_empty() && (is_unknown || is_used(is_dyad)))
        .map(|&(name, _)| name)
        .collect();
    names.dedup_by(|later, earlier| earlier.contains(*later));
    names.join(" / ")
}

/// The sentence with a pair of parentheses for everything that the parse table joined.
pub fn show_grouping(sheet: &mut Sheet, record: &Record) {
    let Some(sentence) = &record.sentence else { return };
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
