//! What is wrong with a verb's arguments, and which of them is at fault.

use super::application::{Application, Given};
use super::phrases::{atoms, glimpse, portrait, quoted, summary};
use super::scene::Scene;
use crate::error::{Argument, Cause, Stage};
use crate::machine::runtime::Side;
use crate::noun::{Kind, Noun};
use crate::text::axes;
use crate::vocabulary::Primitive;

/// A label and a description for each argument of the verb that failed.
pub fn portraits(scene: &Scene) -> Vec<(&'static str, String)> {
    use Cause::{File, Interrupted, NotBuilt, OutputFailed, Signalled, TimedOut, TooDeep};
    if matches!(
        scene.facts.cause,
        File { .. }
            | Interrupted
            | NotBuilt { .. }
            | OutputFailed(_)
            | Signalled { .. }
            | TimedOut
            | TooDeep
    ) {
        return Vec::new();
    }
    let described = |(side, given): (Side, &Given)| {
        let portrait = portrait(&given.noun);
        let text = match given.text.as_ref().map(|text| quoted(text.as_bytes())) {
            Some(source) if !portrait.starts_with(&source) => format!("{source} is {portrait}"),
            _ => portrait,
        };
        (if side == Side::Left { " left" } else { "right" }, text)
    };
    let application = scene.innermost_application();
    application.iter().flat_map(Application::arguments).map(described).collect()
}

/// "The left argument of `+`"
pub fn subject(scene: &Scene, argument: Argument) -> String {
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
pub fn holder(scene: &Scene, found: &Noun) -> String {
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

pub fn mixed(scene: &Scene, one: Kind, other: Kind) -> String {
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

pub fn inconvertible(scene: &Scene, found: &Noun, wanted: Kind) -> String {
    format!(
        "{} must be {}, but {}.",
        holder(scene, found),
        needed(found, wanted),
        unfitness(found, wanted)
    )
}

/// "whole numbers"
pub fn needed(found: &Noun, wanted: Kind) -> String {
    let need = match wanted {
        _ if wanted.is_numeric() && !found.kind().is_numeric() => "numbers",
        Kind::Boolean => "only zeros and ones",
        Kind::Integer | Kind::Extended => "whole numbers",
        Kind::Float | Kind::Rational => "real numbers",
        Kind::Character | Kind::Wide if found.kind().is_text() => "narrower characters",
        _ => return atoms(wanted),
    };
    need.into()
}

/// "it has `1.5`"
pub fn unfitness(found: &Noun, wanted: Kind) -> String {
    let is_unfit = |atom: &Noun| atom.to_kind(wanted).is_err();
    let culprit =
        (0..found.len().min(10_000)).filter_map(|place| found.atom_at(place).ok()).find(is_unfit);
    match culprit.as_ref().and_then(glimpse) {
        _ if found.kind() == Kind::Boxed => "it is boxed".into(),
        Some(atom) if found.kind().join(wanted).is_some() => {
            format!("it {} `{atom}`", if found.rank() == 0 { "is" } else { "has" })
        }
        _ => format!("it is {}", summary(found)),
    }
}

pub fn disagreement(scene: &Scene, left: &[usize], right: &[usize]) -> String {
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
            axes(left),
            axes(right)
        ),
    }
}

pub fn out_of_range(scene: &Scene, index: i64, length: usize) -> String {
    let index = index.to_string().replace('-', "_");
    if scene.primitive() == Some(Primitive::Transpose) {
        return format!(
            "The left argument of `|:` names axis {index}, but the \
             right has rank {length}, and axes count from 0."
        );
    }
    match length {
        0 => format!("The index is {index}, but there are no items."),
        1 => format!("The index is {index}, but there is only 1 item, whose index is 0 or `_1`."),
        _ => format!(
            "The index is {index}, but there are {length} items. Indices run \
             from 0 to {}, or from `_1` at the end back to `_{length}`.",
            length - 1
        ),
    }
}

pub fn valence(scene: &Scene, dyadic: bool) -> String {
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
