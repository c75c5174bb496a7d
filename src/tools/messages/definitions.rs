//! What can be told of an explicit definition from its text.

use super::phrases::part;
use crate::machine::runtime::{Form, Value};
use crate::source::Span;
use crate::syntax::lex;
use crate::vocabulary::Control;

/// The names that some lines make local.
pub fn locals(lines: &[Span]) -> Vec<String> {
    lines.iter().flat_map(|line| targets(line.text(), b"=.")).collect()
}

/// The names that some text assigns with this copula.
pub fn targets(text: &[u8], copula: &[u8]) -> Vec<String> {
    let words: Vec<&[u8]> = lex(text).map(|(_, range)| &text[range]).collect();
    let assigned = words
        .windows(2)
        .filter(|pair| pair[1] == copula)
        .map(|pair| String::from_utf8_lossy(pair[0]).replace('\'', ""));
    let looped = words.iter().filter_map(|word| match Control::from_spelling(word) {
        Some(Control::For(Some(name))) if copula == b"=." => Some(format!("{name} {name}_index")),
        _ => None,
    });
    assigned
        .chain(looped)
        .flat_map(|names| names.split_whitespace().map(String::from).collect::<Vec<_>>())
        .collect()
}

/// The operand's name that made a modifier of a `{{ }}`, and whether it was surely meant as a plain
/// name: it is assigned to, or it is a right operand with no left one.
pub fn operand_mentioned(value: &Value) -> Option<(&'static str, bool)> {
    let Form::Explicit(definition) = value.form().filter(|_| value.as_verb().is_none())? else {
        return None;
    };
    let mentions = |name: &&str| {
        let is_in = |text: &[u8]| lex(text).any(|(_, word)| text[word] == *name.as_bytes());
        definition.lines.iter().any(|line| is_in(line.text()))
    };
    let names: Vec<&str> = ["m", "u", "n", "v"].into_iter().filter(mentions).collect();
    let locals = locals(&definition.lines);
    let first = *names.first().filter(|_| definition.is_direct && definition.letter.is_none())?;
    let is_assigned = names.iter().all(|&name| locals.iter().any(|local| local == name));
    Some((first, is_assigned || matches!(first, "n" | "v")))
}

/// What to say of that, where `subject` stands for the definition.
pub fn made_a_modifier(operand: &str, subject: &str, value: &Value) -> String {
    format!(
        "Mentioning `{operand}` made {subject} {}, not a verb: in \
         `{{{{ }}}}`, `u v m n` name operands. Choose another name.",
        part(value.part())
    )
}
