//! `5!:`, the ways of writing what a name stands for.

use super::arguments::{boxed_name, boxed_word, monad};
use crate::array::map_cells;
use crate::display::Settings;
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::signature::verb;
use crate::machine::representation;
use crate::machine::runtime::{Action, Form, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Primitive, Ranks};

pub(super) fn foreign(number: i64) -> Option<Action> {
    let represent: fn(&Value, &Settings) -> Result<Noun> = match number {
        1 => |value, _| representation::atomic(value).map(Noun::atom),
        2 => |value, _| representation::boxed(value),
        4 => representation::tree,
        5 => |value, _| representation::linear(value).map(Noun::text),
        6 => |value, _| representation::parenthesised(value).map(Noun::text),
        _ => return None,
    };
    let whole =
        move |runtime: &mut Runtime, y: &Noun| represent(&named(runtime, y)?, &runtime.settings);
    Some(match number {
        5 => verb(Ranks::new(0, INFINITE, INFINITE), whole, some_valences),
        _ => monad(0, whole),
    })
}

/// What a boxed name stands for. One with no value stands for itself, and so do `u.` and `v.`.
fn named(runtime: &mut Runtime, y: &Noun) -> Result<Value> {
    if let Some(operand @ (Primitive::CallersU | Primitive::CallersV)) =
        Primitive::from_spelling(boxed_word(y)?.as_bytes())
    {
        return runtime.primitive(operand);
    }
    let name = boxed_name(y)?;
    match runtime.lookup(name)? {
        Some(value) => Ok(value),
        None => Ok(Verb::named(name, Ranks::WHOLE, None)?.into()),
    }
}

/// `x 5!:5 y`: of an explicit definition, the monad for 1, the dyad for 2, and both for 3.
fn some_valences(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    const WANTED: &str = "1 for the monad, 2 for the dyad or 3 for both";
    if x.rank() > 0 {
        return Err(Error::rank(Argument::Left, WANTED));
    }
    let choice = x.integer().ok().filter(|choice| (1..=3).contains(choice));
    let choice = choice.ok_or_else(|| Error::domain(Argument::Left, WANTED))?;
    map_cells(y, 0, &mut |name| {
        let value = named(runtime, &name)?;
        match value.form() {
            Some(Form::Explicit(definition)) if choice < 3 => {
                Ok(Noun::text(representation::one_valence(definition, choice == 2)))
            }
            _ => representation::linear(&value).map(Noun::text),
        }
    })
}
