//! Each cause of an error, in plain words.

use std::io;

use super::phrases::{atoms, counted, glimpse, part, portrait, quoted, shape, size, summary};
use super::scene::Scene;
use super::words::texts;
use crate::error::{Argument, Cause, ControlFault, Stage};
use crate::noun::{Kind, Noun};
use crate::source::Span;
use crate::vocabulary::{Control, Part, Primitive};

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
                scene.primitive().map(Primitive::entry),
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
        Cause::Spelling => format!(
            "{word} is not a word of J. A dot or a colon belongs to the word that it follows."
        ),
        Cause::OpenQuote => "This quote is never closed.".into(),
        Cause::IllFormedNumber => {
            "A word that starts with a digit or `_` must be a number, and this is not one.".into()
        }
        Cause::IllFormedName { text } => format!(
            "{} is not a name. A name starts with a letter, and goes on with letters, digits and single underscores. A final `_`, or `__`, points to a locale.",
            quoted(text)
        ),
        Cause::StrayControlWord => format!(
            "{word} is spelt correctly, but a control word works only inside a definition, such as `{{{{ }}}}`."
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
        Cause::NoLongerVerb { name, now } => format!(
            "`{name}` was taken for a verb when it was used to build another, but it is now {}.",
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
            format!("{}: {}.", quoted(path.as_bytes()), system(problem))
        }
        Cause::OutputFailed(problem) => {
            format!("Output could not be written: {}.", system(problem))
        }
        Cause::Bug { message } => {
            format!("This is jlite's bug, not yours: {message}. Your names are intact.")
        }
    }
}

/// A label and a description for each argument of the verb that failed.
pub fn arguments(scene: &Scene) -> Vec<(&'static str, String)> {
    use Cause::{File, Interrupted, NotBuilt, OutputFailed, Signalled, TimedOut, TooDeep};
    if scene.library_verb.is_some()
        || matches!(
            scene.facts.cause,
            File { .. }
                | Interrupted
                | NotBuilt { .. }
                | OutputFailed(_)
                | Signalled { .. }
                | TimedOut
                | TooDeep
        )
    {
        return Vec::new();
    }
    let described =
        |noun: &Noun, source: Option<Span>| match source.map(|source| quoted(source.text())) {
            Some(source) if !portrait(noun).starts_with(&source) && !source.ends_with("...`") => {
                format!("{source} is {}", portrait(noun))
            }
            _ => portrait(noun),
        };
    let left =
        scene.left().map(|x| (" left", described(x, scene.left_phrase().map(|(span, _)| span))));
    left.into_iter()
        .chain(scene.right().map(|y| ("right", described(y, scene.right_phrase()))))
        .collect()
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

/// "The left argument of `+`"
fn subject(scene: &Scene, argument: Argument) -> String {
    if let Some(verb) = scene.library_verb {
        let is_native = scene
            .facts
            .site
            .as_ref()
            .is_some_and(|site| site.primitive == Some(Primitive::Foreign));
        return format!(
            "{} `{verb}`",
            if is_native { "What is given to" } else { "A value inside the library verb" }
        );
    }
    let role = match argument {
        Argument::Left => "left argument",
        Argument::Right if scene.stage() == Stage::Monad => "argument",
        Argument::Right => "right argument",
        Argument::Both if scene.stage() == Stage::Deriving => "operands",
        Argument::Both => "arguments",
        Argument::LeftOperand => "left operand",
        Argument::RightOperand => "right operand",
    };
    match (scene.facts.site.as_ref().and_then(|site| site.primitive), argument) {
        (None, Argument::Left) if scene.stage() == Stage::Word => "What is assigned to".into(),
        (None, _) => format!("The {role}"),
        (Some(modifier), Argument::LeftOperand | Argument::RightOperand) => {
            format!("The {role} of {}", quoted(modifier.spelling().as_bytes()))
        }
        _ => format!("The {role} of {}", quoted(scene.verb().as_bytes())),
    }
}

/// The argument that a noun is, or lies in.
fn holder(scene: &Scene, found: &Noun) -> String {
    let is_it = |noun: &Noun| {
        noun.is(found) || noun.as_atom().is_some_and(|atom| Some(atom) == found.as_atom())
    };
    let is_alike = |noun: &Noun| noun.kind() == found.kind() && noun.len() == found.len();
    let side = |test: &dyn Fn(&Noun) -> bool| {
        let sides = [(scene.left(), Argument::Left), (scene.right(), Argument::Right)];
        sides
            .into_iter()
            .find(|(noun, _)| noun.is_some_and(test))
            .map(|(_, side)| subject(scene, side))
    };
    let is_of_its_kind = |noun: &Noun| noun.kind() == found.kind() && !found.kind().is_numeric();
    let has_it_boxed = |noun: &Noun| {
        noun.slice::<Noun>().is_some_and(|boxes| {
            boxes.iter().any(|inner| inner.has_boxes() || inner.kind() == found.kind())
        })
    };
    let inside =
        || side(&has_it_boxed).map(|subject| subject.replacen("The", "What is boxed in the", 1));
    let otherwise = || match (scene.stage(), quoted(scene.verb().as_bytes())) {
        (Stage::Deriving, modifier) => format!("The noun given to {modifier}"),
        (_, verb) => format!("What {verb} is given"),
    };
    side(&is_it)
        .or_else(|| side(&is_alike))
        .or_else(|| side(&is_of_its_kind))
        .or_else(inside)
        .unwrap_or_else(otherwise)
}

fn mixed(scene: &Scene, one: Kind, other: Kind) -> String {
    let kinds = scene.left().zip(scene.right()).map(|(x, y)| (atoms(x.kind()), atoms(y.kind())));
    let (one, other) = (atoms(one), atoms(other));
    let clash = match kinds {
        Some((left, right))
            if (&left, &right) == (&one, &other) || (&left, &right) == (&other, &one) =>
        {
            format!("{} is {left} and the right is {right}", subject(scene, Argument::Left))
        }
        _ => format!("The result would have both {one} and {other}"),
    };
    format!("{clash}, but all the atoms of an array must have one type.")
}

fn inconvertible(scene: &Scene, found: &Noun, wanted: Kind) -> String {
    let need = match wanted {
        _ if wanted.is_numeric() && !found.kind().is_numeric() => "numbers",
        Kind::Boolean => "only zeros and ones",
        Kind::Integer | Kind::Extended => "whole numbers",
        Kind::Float | Kind::Rational => "real numbers",
        Kind::Character | Kind::Wide if found.kind().is_text() => "narrower characters",
        _ => &atoms(wanted),
    };
    let is_unfit = |atom: &Noun| atom.to_kind(wanted).is_err();
    let culprit =
        (0..found.len().min(10_000)).filter_map(|place| found.atom_at(place).ok()).find(is_unfit);
    let fact = match culprit.as_ref().and_then(glimpse) {
        _ if found.kind() == Kind::Boxed => "it is boxed".into(),
        Some(atom) if found.kind().join(wanted).is_some() => {
            format!("it {} `{atom}`", if found.rank() == 0 { "is" } else { "has" })
        }
        _ => format!("it is {}", summary(found)),
    };
    format!("{} must be {need}, but {fact}.", holder(scene, found))
}

fn disagreement(scene: &Scene, left: &[usize], right: &[usize]) -> String {
    let are_whole = scene.left().is_none_or(|x| x.shape() == left)
        && scene.right().is_none_or(|y| y.shape() == right);
    let (one, other) = left.iter().zip(right).find(|(one, other)| one != other).unwrap_or((&0, &0));
    match (left, right) {
        ([_], [_]) if are_whole => format!(
            "`{}` pairs up the items of its arguments, but their lengths are {one} and {other}.",
            scene.verb()
        ),
        _ => format!(
            "The {} are `{}` and `{}`. Their leading axes must agree, and {one} is not {other}.",
            if are_whole { "shapes" } else { "frames of cells that are paired up" },
            shape(left),
            shape(right)
        ),
    }
}

fn out_of_range(scene: &Scene, index: i64, length: usize) -> String {
    let index = index.to_string().replace('-', "_");
    if scene.primitive() == Some(Primitive::Transpose) {
        return format!(
            "The left argument of `|:` names axis {index}, but the right has rank {length}, and axes count from 0."
        );
    }
    match length {
        0 => format!("The index is {index}, but there are no items."),
        1 => format!("The index is {index}, but there is only 1 item, whose index is 0 or `_1`."),
        _ => format!(
            "The index is {index}, but there are {length} items. Indices run from 0 to {}, or from `_1` at the end back to `_{length}`.",
            length - 1
        ),
    }
}

fn valence(scene: &Scene, dyadic: bool) -> String {
    let is_named = scene.near(0).is_some_and(|word| word.text.starts_with(char::is_alphabetic))
        || scene.primitive().is_some();
    let verb = if is_named { quoted(scene.verb().as_bytes()) } else { "This verb".into() };
    match scene.left().and_then(glimpse) {
        _ if scene.primitive() == Some(Primitive::Cap) => {
            "`[:` was applied. It can only be the first of the three parts of a fork.".into()
        }
        Some(x) if dyadic => {
            format!("{verb} takes only a right argument, and was given `{x}` on its left.")
        }
        _ if dyadic => {
            format!("{verb} takes only a right argument, and was given one on its left too.")
        }
        _ => format!("{verb} needs a left argument, and was given only a right one."),
    }
}

fn control(fault: &ControlFault, word: &str) -> String {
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
                    "This {word} is out of order. An `if.` has a `do.`, then any `elseif.` each with its `do.`, then at most one `else.`"
                ),
                (_, Do) => format!("The {start} has had its `do.` already, or needs none here."),
                _ => format!(
                    "{word} cannot stand directly inside {start} Perhaps an `end.` is missing before it."
                ),
            }
        }
        ControlFault::NoEnd(_) => format!("This {word} has no `end.`"),
        ControlFault::OutsideLoop => {
            format!("{word} works only inside a `for.`, `while.` or `whilst.` loop.")
        }
        ControlFault::NoSentence(_) => format!("{word} must be followed by a sentence."),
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

fn syntax(scene: &Scene, fragments: &[(Option<Part>, Span)]) -> String {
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

/// What the operating system said, without its error number.
fn system(problem: &io::Error) -> String {
    let text = problem.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}
