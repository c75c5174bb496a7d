//! Each cause of an error, in plain words.

use std::io;

use super::arguments::{
    disagreement, holder, inconvertible, mixed, out_of_range, subject, valence,
};
use super::grammar::{control, syntax};
use super::phrases::{counted, part, portrait, quoted, size, summary};
use super::scene::Scene;
use crate::error::{Argument, Cause, Class, ControlFault};
use crate::source::Span;
use crate::vocabulary::Primitive;

pub fn explain(scene: &Scene) -> String {
    let word = quoted(scene.word.as_ref().map_or(&[][..], Span::text));
    match &scene.facts.cause {
        Cause::Unsuitable { argument, wanted, .. } => {
            format!("{} must be {wanted}.", subject(scene, *argument))
        }
        Cause::Disagreement { left, right } => disagreement(scene, left, right),
        Cause::UnequalTallies { left, right } => format!(
            "{} must have equally many items, but the left has {left} and the right has {right}.",
            subject(scene, Argument::Both)
        ),
        Cause::Inconvertible { found, wanted } => inconvertible(scene, found, *wanted),
        Cause::NotAnAtom { found } => {
            format!("{} must be a single atom, but it is {}.", holder(scene, found), summary(found))
        }
        Cause::Mixed(one, other) => mixed(scene, *one, *other),
        Cause::OutOfRange { index, length } => out_of_range(scene, *index, *length),
        Cause::Indeterminate => {
            "The result is not any number: it is like `_ - _` or `_ % _`.".into()
        }
        Cause::Valence { dyadic } => valence(scene, *dyadic),
        Cause::Operand { argument, found, wanted } => {
            let (modifier, side) = (
                scene.primitive().map(Primitive::description),
                if *argument == Argument::RightOperand { "right" } else { "left" },
            );
            let modifier = modifier.map_or(word, |entry| {
                format!("{} is {} and", quoted(entry.spelling.as_bytes()), part(entry.part))
            });
            format!("{modifier} wants {} on its {side}, not {}.", part(*wanted), part(*found))
        }
        Cause::NoInverse { verb } => format!("{} has no inverse.", quoted(verb.as_bytes())),
        Cause::NoIdentity { verb } => format!(
            "The argument has no items, and {} has no identity element to give instead.",
            quoted(verb.as_bytes())
        ),
        Cause::NotBuilt { feature } => format!("jlite does not have {feature}."),

        Cause::Spelling if !scene.text(0).is_ascii() => {
            "J is written in plain ASCII, except in quotes and comments.".into()
        }
        Cause::Spelling if scene.text(0).starts_with(['\n', '\r']) => {
            "A sentence is one line, and this text has the end of a line in it.".into()
        }
        Cause::Spelling => format!(
            "{word} is not a word of J. A dot or a colon belongs to the word that it follows."
        ),
        Cause::OpenQuote => "This quote is never closed.".into(),
        Cause::IllFormedNumber => {
            "A word that starts with a digit or `_` must be a number, and this is not one.".into()
        }
        Cause::IllFormedName { text } => format!(
            "{} is not a name. A name starts with a letter, and goes on with letters, \
             digits and single underscores. A final `_`, or `__`, points to a locale.",
            quoted(text)
        ),
        Cause::StrayControlWord => format!(
            "{word} is spelt correctly, but a control word works \
             only inside a definition, such as `{{{{ }}}}`."
        ),
        Cause::Control(fault) => control(fault, &word),
        Cause::Unclosed { closer: ")" } => {
            "This definition is never closed: a line with only `)` is missing.".into()
        }
        Cause::Unclosed { closer } => {
            format!("This definition is never closed: its `{closer}` is missing.")
        }
        Cause::Syntax { fragments } => syntax(scene, fragments),

        Cause::Undefined(name) => format!("`{name}` has no value."),
        Cause::PartChanged { name, was, now } => format!(
            "`{name}` was taken for {} when it was used to build another, but it is now {}.",
            part(*was),
            part(*now)
        ),
        Cause::Shadowed(name) => {
            format!("`{name}` is a local name here, so `=:` cannot give it a global value.")
        }
        Cause::ReadOnly(name) => {
            format!("`{name}` counts the turns of its loop, and cannot be assigned to inside it.")
        }
        Cause::UnequalAssignment { names, values } => {
            format!(
                "Each name takes one item, but there are {} and {}.",
                counted(*names, "name"),
                counted(*values, "item")
            )
        }
        Cause::NotALocale { holder } => format!(
            "`{holder}` follows `__`, so it must hold the boxed name of a locale, as `conew` gives."
        ),
        Cause::NoSuchLocale { name } => format!(
            "There is no locale {}. It was never made, or it has been destroyed.",
            quoted(name.as_bytes())
        ),

        Cause::NounRequired { found } => format!(
            "In a verb, a sentence must come to a noun, but this one comes to {}.",
            part(*found)
        ),
        Cause::Assertion { found } => {
            format!("What is asserted must be all ones, but it is {}.", portrait(found))
        }
        Cause::Signalled { message: None, .. } if scene.facts.cause.class() == Class::Assertion => {
            "What is asserted must be all ones, and it is not.".into()
        }
        Cause::Signalled { message: None, number } => format!("The program raised error {number}."),
        Cause::Signalled { .. } | Cause::Exit(_) => String::new(),
        Cause::Throw => "No verb that led here has a `try.` with a `catcht.`".into(),
        Cause::FoldSignal(_) => "`Z:` works only inside a fold.".into(),
        Cause::FoldLimit => "The fold reached the number of turns that `_3 Z:` allows.".into(),
        Cause::NoResult => "The fold ended before it had any result.".into(),

        Cause::TooLarge => "The result would have more atoms or axes than an array can.".into(),
        Cause::OutOfMemory { bytes: Some(bytes) } => {
            format!("This needs {} more, which is over the memory budget.", size(*bytes))
        }
        Cause::OutOfMemory { bytes: None } => "The memory budget is used up.".into(),
        Cause::TooManyDigits => "An exact number can have at most 100 million digits.".into(),
        Cause::TooDeep => "Recursion, or nesting, went too deep.".into(),
        Cause::Interrupted => {
            "Interrupted. Every name has the value that it was last given.".into()
        }
        Cause::TimedOut => "The time that `--timeout` allows is up.".into(),
        Cause::File { path, problem } => {
            format!("{}: {}.", quoted(path.as_os_str().as_encoded_bytes()), system(problem))
        }
        Cause::OutputFailed(problem) => {
            format!("Output could not be written: {}.", system(problem))
        }
        Cause::Bug { message } => {
            format!("This is jlite's bug, not yours: {message}. Your names are intact.")
        }
    }
}

/// A second place that the reader should see, with what to say of it.
pub fn related_place(scene: &Scene) -> Option<(String, Span)> {
    let Cause::Control(ControlFault::Misplaced { opener: Some((_, span)), .. }) =
        &scene.facts.cause
    else {
        return None;
    };
    Some((format!("The {} is here:", quoted(span.text())), span.clone()))
}

/// What the operating system said, without its error number.
pub fn system(problem: &io::Error) -> String {
    let text = problem.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}
