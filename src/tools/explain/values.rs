//! Values, cut down to fit in an explanation.

use unicode_width::UnicodeWidthStr;

use crate::limits::with_small_arrays;
use crate::machine::representation;
use crate::machine::runtime::{Form, Value};
use crate::noun::{Kind, Noun};
use crate::syntax::{Lexeme, lex, parse_numbers};
use crate::text::{axes, clipped, printable};
use crate::tools::messages::literals::{Fidelity, enclosed, exact_numeral, literal};
use crate::tools::messages::phrases::glimpse;

/// The widest that a noun may be and still stand inside a line.
const INLINE: usize = 30;
/// The widest that a verb may be in a remark.
pub const WIDEST_VERB: usize = 60;

fn inline(noun: &Noun, fidelity: Fidelity) -> Option<String> {
    Some(enclosed(&literal(noun, fidelity)?)).filter(|text| text.width() <= INLINE)
}

/// An atom or a list as it would be typed, if that is short and whole.
pub fn typed_with(noun: &Noun, fidelity: Fidelity) -> Option<String> {
    (noun.rank() <= 1).then(|| inline(noun, fidelity))?
}

/// The same for an argument, which must compute as the noun does.
pub fn typed(noun: &Noun) -> Option<String> {
    typed_with(noun, Fidelity::Value)
}

/// The same for a result, which is rounded as J displays it.
pub fn displayed(noun: &Noun) -> Option<String> {
    // Between quotes, a wide character would be several bytes.
    let is_wide = |noun: &Noun| matches!(noun.kind(), Kind::Wide | Kind::Unicode);
    let has_wide = || is_wide(noun) || noun.slice().is_some_and(|boxes| boxes.iter().any(is_wide));
    typed_with(noun, Fidelity::Display).filter(|text| text.is_ascii() || !has_wide())
}

/// A noun in a few characters: itself, or else, with a mark that is no J, its start or its shape.
pub fn brief(noun: &Noun) -> String {
    let start = || {
        let text = glimpse(noun).filter(|_| !noun.has_boxes())?;
        Some(clipped(&format!("{} …", text.trim_end_matches(" ...")), INLINE - 8))
    };
    inline(noun, Fidelity::Value)
        .or_else(|| Some(format!("≈{}", displayed(noun)?)))
        .or_else(start)
        .unwrap_or_else(|| match noun.shape() {
            [] if noun.has_boxes() => "‹box›".into(),
            [] => "‹atom›".into(),
            shape => format!("‹shape {}›", axes(shape)),
        })
}

/// The same for a result.
pub fn brief_result(noun: &Noun) -> String {
    displayed(noun).unwrap_or_else(|| brief(noun))
}

/// A verb or a modifier as it would be typed, on one line.
pub fn written(value: &Value) -> String {
    clipped(&written_whole(value), WIDEST_VERB)
}

pub fn written_whole(value: &Value) -> String {
    with_braces(first_line(value), value)
}

/// The verbs that a noun ties together, if it is a gerund.
pub fn tied(value: &Value) -> Option<String> {
    let text = with_small_arrays(|| representation::gerund(value.as_noun()?))?;
    Some(clipped(&tidied(&text), WIDEST_VERB))
}

fn first_line(value: &Value) -> String {
    with_small_arrays(|| representation::linear(value))
        .map_or_else(|_| "‹too large to show›".into(), |text| tidied(&text))
}

/// The first line of a linear representation, without what only a parser needs.
fn tidied(text: &[u8]) -> String {
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let (mut tidy, mut done, mut last) = (String::new(), 0, &b""[..]);
    for (lexeme, range) in lex(line) {
        let word = &line[range.clone()];
        // J sets a space after each brace, in case another follows.
        if !(matches!(last, b"{" | b"}") && b"~\"@&/\\^)`".contains(&word[0])) {
            tidy += &printable(&line[done..range.start]);
        }
        tidy += &match lexeme {
            Lexeme::Numbers if last == b":" && word == b"0" && line.len() < text.len() => {
                "…".into()
            }
            Lexeme::Numbers => {
                printable(word).split(' ').map(numeral).collect::<Vec<_>>().join(" ")
            }
            _ => printable(word),
        };
        (done, last) = (range.end, word);
    }
    tidy
}

/// J marks an integer as `00` and a float as `2.`, and gives a float 18 digits.
fn numeral(text: &str) -> String {
    let long = (text.contains('.') && text.len() > 15).then(|| parse_numbers(text.as_bytes()));
    match (text, long.and_then(|number| number.ok()?.scalar().ok())) {
        (_, Some(number)) => exact_numeral(number),
        ("00" | "01", _) => text[1..].into(),
        _ if text.ends_with('.') && text != "_." => format!("{text}0"),
        _ => text.replace(".e", "e"),
    }
}

/// J shows `{{ y }}` as `3 : 'y '`, which its writer would hardly know again.
fn with_braces(text: String, value: &Value) -> String {
    let Some(form) = value.form() else { return text };
    let Form::Explicit(definition) = form else { return form.parts().fold(text, with_braces) };
    let own = match &definition.lines[..] {
        [line] if definition.is_direct => {
            format!("{{{{ {} }}}}", printable(line.text().trim_ascii()))
        }
        [_] => return text,
        _ if definition.is_direct => "{{ … }}".into(),
        _ => return text,
    };
    let shown = first_line(value);
    text.replacen(&format!("({shown})"), &shown, 1).replacen(&shown, &own, 1)
}
