//! Faults of grammar and of control structure, in plain words.

use super::phrases::{part, quoted};
use super::scene::Scene;
use super::words::texts;
use crate::error::ControlFault;
use crate::source::Span;
use crate::vocabulary::{Control, Part};

pub fn control(fault: &ControlFault, word: &str) -> String {
    use Control::*;
    match fault {
        ControlFault::Misplaced { word: None, .. } => "This `}}` has no `{{` before it.".into(),
        ControlFault::Misplaced { word: Some(misplaced), opener } => {
            let Some((opener, span)) = opener else {
                return format!("This {word} belongs to no control structure.");
            };
            let (start, needs) =
                (quoted(span.text()), if *opener == Try { "`catch.`" } else { "`do.`" });
            match (opener, misplaced) {
                (_, End) | (Select, Case | FallingCase) => {
                    format!("The {start} reaches {word} with no {needs}")
                }
                (If, Else | ElseIf) => format!(
                    "This {word} is out of order. An `if.` has a `do.`, then any \
                     `elseif.` each with its `do.`, then at most one `else.`"
                ),
                (_, Do) => format!("The {start} has had its `do.` already, or needs none here."),
                _ => format!(
                    "{word} cannot stand directly inside {start} \
                     Perhaps an `end.` is missing before it."
                ),
            }
        }
        ControlFault::NoEnd(_) => format!("This {word} has no `end.`"),
        ControlFault::OutsideLoop => {
            format!("{word} works only inside a `for.`, `while.` or `whilst.` loop.")
        }
        ControlFault::NoSentence => format!("{word} must be followed by a sentence."),
        ControlFault::NoLabel(name) => format!("There is no `label_{name}.` in this definition."),
        ControlFault::RepeatedLabel(name) => {
            format!("`label_{name}.` stands twice in this definition.")
        }
        ControlFault::JumpInside(name) => format!(
            "`label_{name}.` is inside a control structure, and cannot be reached from outside it."
        ),
        ControlFault::Handlers => format!("This `try.` has had its {word} already."),
        ControlFault::UnknownLetter => {
            "`{{)` must be followed by n, m, d, v, a or c, for the part of speech.".into()
        }
    }
}

pub fn syntax(scene: &Scene, fragments: &[(Option<Part>, Span)]) -> String {
    let values: Vec<_> = fragments
        .iter()
        .filter_map(|(part, span)| Some(((*part)?, quoted(span.text()))))
        .take(3)
        .collect();
    match (scene.word.as_ref().map_or(&[][..], Span::text), &values[..]) {
        (b"(", _) => "This `(` has no `)`.".into(),
        (b")", _) => "This `)` has no `(`.".into(),
        _ if matches!(fragments.last(), Some((None, span)) if span.text().starts_with(b"=")) => {
            "There is no value to assign.".into()
        }
        _ if matches!(fragments.first(), Some((None, span)) if span.text().starts_with(b"=")) => {
            "There is no name to assign to.".into()
        }
        _ if values.is_empty()
            || texts(scene.sentence()).windows(2).any(|pair| pair == ["(", ")"]) =>
        {
            "There is nothing between these parentheses. An empty list is written `''`.".into()
        }
        (_, [(Part::Noun, one), (Part::Noun, other), ..]) => {
            format!("{one} and {other} are both nouns, with no verb between them.")
        }
        (_, [(Part::Noun, one), (Part::Verb, other)]) => {
            format!("{one} is a noun and {other} is a verb, which has no argument on its right.")
        }
        (
            _,
            [
                (modifier @ (Part::Adverb | Part::Conjunction), one),
                (Part::Noun | Part::Verb, _),
                ..,
            ],
        ) => {
            format!("{one} is {}, and has no operand on its left.", part(*modifier))
        }
        _ => {
            let list: Vec<_> =
                values.iter().map(|(value, text)| format!("{text} ({})", part(*value))).collect();
            format!("No rule of grammar joins what is left of the sentence: {}.", list.join(", "))
        }
    }
}
