//! A fault inside a verb of the library, told in terms of the call that the user wrote.

use super::arguments::{needed, unfitness};
use super::phrases::{atoms, counted, summary};
use super::scene::Scene;
use crate::error::{Argument, Cause};
use crate::machine::runtime::Side;
use crate::noun::Noun;

pub fn explain(scene: &Scene) -> Option<String> {
    let (verb, call) = (scene.library_verb?, scene.library_call());
    let argument = |found: &Noun| {
        let is_it =
            |noun: &Noun| found.is(noun) || crate::array::matches(found, noun).unwrap_or(false);
        let (side, _) = call?.arguments().find(|(_, given)| is_it(&given.noun))?;
        let role = match (side, &call?.x) {
            (_, None) => "argument",
            (Side::Left, _) => "left argument",
            (Side::Right, _) => "right argument",
        };
        Some(format!("The {role} of `{verb}`"))
    };
    let inner = |argument| match argument {
        Argument::Left => scene.left(),
        Argument::Right => scene.right(),
        _ => None,
    };
    let reason = match &scene.facts.cause {
        Cause::Inconvertible { found, wanted } => match argument(found) {
            Some(subject) => {
                return Some(format!(
                    "{subject} must be {}, but {}.",
                    needed(found, *wanted),
                    unfitness(found, *wanted)
                ));
            }
            None => format!("it needs {} where it has {}", needed(found, *wanted), summary(found)),
        },
        Cause::Unsuitable { argument: side, wanted, .. } => match inner(*side).and_then(argument) {
            Some(subject) => return Some(format!("{subject} must be {wanted}.")),
            None => format!("it needs {wanted}"),
        },
        Cause::NotAnAtom { found } => {
            format!("it needs a single atom where it has {}", summary(found))
        }
        Cause::Mixed(one, other) => {
            format!("it would have to join {} with {}", atoms(*one), atoms(*other))
        }
        Cause::OutOfRange { index, length } => {
            format!(
                "it needs item {} of {}",
                index.to_string().replace('-', "_"),
                counted(*length, "item")
            )
        }
        Cause::Disagreement { .. } | Cause::UnequalTallies { .. } => {
            "lengths that must be equal are not".into()
        }
        Cause::UnequalAssignment { names, values } => {
            format!("it needs a list of {} where it has {values}", counted(*names, "item"))
        }
        _ => return None,
    };
    Some(format!("`{verb}` cannot work with what it was given: {reason}."))
}
