//! Edits that mend a problem.

use std::ops::Range;

use super::script::{Form, Scope, Script};
use crate::error::Cause;
use crate::syntax::tree::{NodeKind, Tree};
use crate::tools::messages::phrases::quoted;

/// Only this many `"` of a line are tried as the start of some text.
const MOST_TRIED: usize = 8;

/// Some text to be put in the place of a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What it replaces.
    pub range: Range<usize>,
    /// What it puts there.
    pub text: String,
}

/// A cure for a problem.
#[derive(Clone, Debug)]
pub struct Fix {
    /// What it does.
    pub title: String,
    /// In order, and each placed in the text as it is before any of them.
    pub edits: Vec<Edit>,
}

impl Fix {
    pub(super) fn new(
        title: impl Into<String>,
        range: Range<usize>,
        text: impl Into<String>,
    ) -> Fix {
        Fix { title: title.into(), edits: vec![Edit { range, text: text.into() }] }
    }

    pub(super) fn write(range: Range<usize>, text: &str) -> Fix {
        Fix::new(format!("Write {}", quoted(text.as_bytes())), range, text)
    }
}

/// For some words whose message has this hint. It is offered only where it does as the hint says.
pub fn advised(script: &Script, words: &Range<usize>, cause: &Cause, hint: &str) -> Option<Fix> {
    let line = script.line(script.line_of(words.start));
    let opens = memchr::memchr_iter(b'"', &script.text[line.clone()]).take(MOST_TRIED);
    let mut requoted = opens.filter_map(|open| single_quotes(script, line.start + open));
    requoted.find(|fix| hint.ends_with(&quoted(fix.edits[0].text.as_bytes()))).or_else(|| {
        match cause {
            Cause::Spelling | Cause::OpenQuote | Cause::IllFormedNumber => {
                spelling(script, words, hint)
            }
            Cause::Syntax { .. } if hint.contains("To join these") => {
                Some(Fix::new("Join them with `,`", words.start..words.start, ", "))
            }
            _ => None,
        }
    })
}

fn spelling(script: &Script, word: &Range<usize>, hint: &str) -> Option<Fix> {
    let (text, line) = (script.at(word), script.line(script.line_of(word.start)));
    let is_curly = |letter| "‘’“”„´′".contains(letter);
    if let Some(fix) = straightened(script, word.start..line.end, is_curly, text) {
        return Some(fix);
    }
    let rest = script.at(&(word.end..line.end));
    let is_apostrophe = |bytes: &[u8]| {
        bytes[1] == b'\'' && bytes[0].is_ascii_alphabetic() && bytes[2].is_ascii_alphabetic()
    };
    let apostrophe = script.text[line.start..word.start].windows(3).position(is_apostrophe);
    Some(match text {
        _ if let Some(place) = apostrophe.filter(|_| text.starts_with('\'')) => {
            Fix::new("Double the quote inside", line.start + place + 1..line.start + place + 1, "'")
        }
        _ if text.starts_with('\'') && text.trim_end().len() > 1 => {
            let end = word.start + text.trim_end().len();
            Fix::new("Close the quote at the end of the line", end..end, "'")
        }
        _ if text.eq_ignore_ascii_case("nb.") => Fix::write(word.clone(), "NB."),
        _ if text.starts_with(|sign| matches!(sign, '−' | '‐'..='―')) => {
            Fix::write(word.clone(), "-")
        }
        _ if text.ends_with(':') && rest.starts_with('=') => {
            Fix::write(word.end - 1..word.end + 1, "=:")
        }
        _ => {
            let (kind, advised) = advised_word(hint)?;
            let fits = match kind {
                NodeKind::Primitive(_) | NodeKind::Control => !text.starts_with('\''),
                NodeKind::Numbers => !text.contains(' ') && !rest.starts_with(['-', '+']),
                _ => text.strip_suffix('.') == Some(advised),
            };
            fits.then(|| Fix::write(word.clone(), advised))?
        }
    })
}

/// Straightens a pair of curly quotes, or one that should close a straight one.
fn straightened(
    script: &Script,
    rest: Range<usize>,
    is_curly: fn(char) -> bool,
    word: &str,
) -> Option<Fix> {
    let wanted =
        if word.starts_with('\'') { 1 } else { 2 * usize::from(word.starts_with(is_curly)) };
    let edit = |(place, quote): (usize, &str)| Edit {
        range: rest.start + place..rest.start + place + quote.len(),
        text: "'".into(),
    };
    let edits: Vec<Edit> =
        script.at(&rest).match_indices(is_curly).take(wanted).map(edit).collect();
    (!edits.is_empty()).then(|| Fix { title: "Use straight quotes".into(), edits })
}

/// The one word of J that a hint ends with, as in "The control word is `elseif.`".
fn advised_word(hint: &str) -> Option<(NodeKind, &str)> {
    let (_, word) = hint.strip_suffix("`.").or(hint.strip_suffix('`'))?.rsplit_once('`')?;
    let tree = Tree::parse(word.as_bytes());
    let kinds: Vec<NodeKind> = tree.root().leaves().map(|leaf| leaf.kind).collect();
    if let [kind] = kinds[..] { Some((kind, word)) } else { None }
}

/// For a parenthesis or a `}}` with no partner.
pub fn unmatched(script: &Script, word: usize) -> Fix {
    if script.spelling(word) == "(" {
        let end = script.extent(&script.statement_of(word)).end;
        return Fix::new("Add `)` at the end of the sentence", end..end, ")");
    }
    let title = format!("Remove this {}", quoted(script.spelling(word).as_bytes()));
    Fix::new(title, script.words[word].range.clone(), "")
}

/// For a definition that starts on a line and never ends. It is taken to end before the next global
/// assignment that is no further in than itself, or where the lines stop being indented.
pub fn unclosed(script: &Script, opening: usize, closer: &str) -> Fix {
    let (mut last, mut is_indented) = (opening, false);
    for number in opening + 1..=script.line_of(script.text.len()) {
        let text = script.at(&script.trimmed_line(number));
        let is_inside = margin(script, number).len() > margin(script, opening).len();
        let (name, _) = text.split_once("=:").unwrap_or_default();
        if text.is_empty() || text.starts_with("NB.") || text == ":" {
            continue;
        } else if !is_inside && (is_indented || name.split_whitespace().count() == 1) {
            break;
        }
        (last, is_indented) = (number, is_inside);
    }
    line_after(script, last, margin(script, opening), closer)
}

/// For a control word that has no `end.` The structure is taken to end with its indentation.
pub fn missing_end(script: &Script, scope: &Scope, word: usize) -> Fix {
    let line_of = |word: usize| script.line_of(script.words[word].range.start);
    let (opening, mut last) = (line_of(word), word);
    let indentation = margin(script, opening);
    let is_flat = |next: usize| {
        line_of(next - 1) == opening && script.words[next - 1].kind == NodeKind::Control
    };
    for next in word + 1..scope.words.end {
        let goes_on = |word| {
            ["else", "catch", "case.", "fcase.", "do."]
                .iter()
                .any(|it| script.spelling(word).starts_with(it))
        };
        if line_of(next) > line_of(next - 1)
            && margin(script, line_of(next)).len() <= indentation.len()
            && !(script.words[next].kind == NodeKind::Control && goes_on(next))
            && !is_flat(next)
        {
            break;
        }
        last = next;
    }
    let end = script.words[last].range.end;
    let shares_closer =
        scope.form == Form::Direct && script.line_of(scope.range.end) == script.line_of(end);
    if shares_closer || line_of(last) == opening {
        return Fix::new("Add `end.`", end..end, " end.");
    }
    line_after(script, script.line_of(end), indentation, "end.")
}

fn margin(script: &Script, line: usize) -> &str {
    script.at(&(script.line(line).start..script.trimmed_line(line).start))
}

fn line_after(script: &Script, line: usize, margin: &str, word: &str) -> Fix {
    let end = script.line(line).end;
    let title = format!("Add `{word}` after line {}", line + 1);
    Fix::new(title, end..end, [script.line_ending(), margin, word].concat())
}

/// For a sentence with a split copula, a fraction that starts with its point, or a final `;`.
pub fn habit(script: &Script, sentence: &Range<usize>) -> Option<Fix> {
    let words = &script.words[sentence.clone()];
    let texts: Vec<&str> = words.iter().map(|word| script.at(&word.range)).collect();
    let over = |first: usize, last: usize| words[first].range.start..words[last].range.end;
    let touches = |place: usize| words[place].range.end == words[place + 1].range.start;
    let is_point = |&place: &usize| {
        texts[place] == "." && touches(place) && words[place + 1].kind == NodeKind::Numbers
    };
    Some(match texts[..] {
        [_, "=", ":", _, ..] => Fix::write(over(1, 2), "=:"),
        [_, "=", ".", _, ..] if !touches(2) => Fix::write(over(1, 2), "=."),
        _ if let Some(point) = (0..words.len() - 1).find(is_point) => {
            Fix::write(over(point, point + 1), &format!("0.{}", texts[point + 1]))
        }
        [.., ";"] => Fix::new("Remove the `;`", over(words.len() - 1, words.len() - 1), ""),
        _ => return None,
    })
}

/// For text in double quotes, of which the first is at a place.
pub fn single_quotes(script: &Script, open: usize) -> Option<Fix> {
    let (text, _) =
        script.at(&(open + 1..script.line(script.line_of(open)).end)).split_once('"')?;
    Some(Fix::write(open..open + text.len() + 2, &format!("'{}'", text.replace('\'', "''"))))
}
