//! The conjunction `!:`, through which a program reaches files, the clock and the interpreter.

pub mod arguments;
mod binary;
pub mod catalogue;
pub mod clock;
mod conversions;
mod errors;
pub mod files;
mod folders;
mod formatting;
mod hashes;
pub mod letters;
pub mod locales;
pub mod names;
mod process;
mod representations;
pub mod scripts;
pub mod settings;
mod universal;

use super::modifiers::gerund;
use super::verbs::{matrices, random};
use crate::error::{Argument, Error, Result};
use crate::machine::library;
use crate::machine::runtime::{Action, Derivation, Runtime, Value};
use crate::noun::Noun;

/// `m !: n`
pub fn foreign(_: &mut Runtime, m: &Value, n: &Value) -> Result<Derivation> {
    let (m, n) = (m.noun(Argument::LeftOperand)?, n.noun(Argument::RightOperand)?);
    // Being written `'native' !: 'name'`, a library verb in Rust can be shown, fixed and put in a
    // gerund like any other.
    if m.slice::<u8>() == Some(b"native")
        && let Some(native) = n.slice().and_then(library::native)
    {
        return Ok(native.into());
    }
    match (m.integer()?, n.integer()?) {
        (5, 0) => Ok(Derivation::Adverb(Box::new(from_atomic))),
        (family, number) => match find(family, number) {
            Some(action) if catalogue::lists(family, number) => Ok(match family {
                0..=2 | 18 => action.with_effects().into(),
                _ => action.into(),
            }),
            _ => catalogue::absent(family, number).map(Derivation::Verb),
        },
    }
}

fn find(family: i64, number: i64) -> Option<Action> {
    match family {
        0 => scripts::foreign(number),
        1 => files::foreign(number).or_else(|| folders::foreign(number)),
        2 => process::foreign(number),
        3 => conversions::foreign(number).or_else(|| binary::foreign(number)),
        4 => names::foreign(number),
        5 => representations::foreign(number),
        6 => clock::foreign(number),
        7 => process::space(number),
        8 => formatting::foreign(number),
        9 => settings::foreign(number).or_else(|| random::foreign(number)),
        13 => errors::foreign(number),
        18 => locales::foreign(number),
        128 => match number {
            0 => Some(arguments::monad(2, matrices::qr)),
            1 => Some(arguments::monad(2, matrices::upper_inverse)),
            _ => universal::foreign(number).or_else(|| hashes::foreign(number)),
        },
        _ => None,
    }
}

/// `m 5!:0`: what an atomic representation stands for.
fn from_atomic(runtime: &mut Runtime, m: &Value) -> Result<Derivation> {
    let m = m.noun(Argument::LeftOperand)?;
    if !m.has_boxes() {
        return Err(Error::domain(Argument::LeftOperand, "a box such as 5!:1 gives"));
    }
    gerund::from_atomic(runtime, &m.scalar::<Noun>()?).map(Derivation::Value)
}

#[cfg(test)]
mod tests {
    use super::{catalogue::FOREIGNS, find};

    #[test]
    fn every_verb_in_the_catalogue_is_there() {
        for &(family, number, _) in FOREIGNS.iter().filter(|row| (row.0, row.1) != (5, 0)) {
            assert!(find(family, number).is_some(), "{family}!:{number}");
        }
    }
}
