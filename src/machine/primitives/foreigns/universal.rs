//! `128!:2` and `128!:5`, which take a noun of any type.

use super::arguments::{bytes, monad};
use crate::array::{collect, filled, try_collect};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::eval;
use crate::machine::primitives::signature::{no_monad, verb};
use crate::machine::runtime::{Action, Runtime, Value};
use crate::noun::{Complex, Kind, Noun};
use crate::source::{Origin, Span};
use crate::vocabulary::{INFINITE, Ranks};

pub(super) fn foreign(number: i64) -> Option<Action> {
    match number {
        2 => Some(verb(Ranks::new(INFINITE, 1, INFINITE), no_monad, apply)),
        5 => Some(monad(INFINITE, |y: &Noun| Ok(Noun::new(y.shape(), not_numbers(y)?)))),
        _ => None,
    }
}

fn apply(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let text = Span::line(bytes(x, Argument::Left)?.into_owned(), Origin::Text, 1);
    match eval::execute(runtime, &text)?.into_value() {
        Some(Value::Verb(verb)) => verb.run(runtime, None, y.clone()),
        _ => Err(Error::domain(Argument::Left, "the text of a verb")),
    }
}

/// Which atoms are `_.`, or are boxes with one somewhere inside.
fn not_numbers(y: &Noun) -> Result<Vec<bool>> {
    limits::descend()?;
    match y.kind() {
        Kind::Float => collect(y.atoms::<f64>()?.iter().map(|number| number.is_nan())),
        Kind::Complex => collect(y.atoms::<Complex>()?.iter().map(|number| number.is_nan())),
        Kind::Boxed => try_collect(
            y.atoms::<Noun>()?.iter().map(|contents| Ok(not_numbers(contents)?.contains(&true))),
        ),
        _ => filled(y.len(), false),
    }
}
