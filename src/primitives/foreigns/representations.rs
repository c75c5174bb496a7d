//! `5!:`, the ways of writing what a name stands for.

use super::arguments::{boxed_name, monad};
use crate::display;
use crate::error::Result;
use crate::noun::Noun;
use crate::runtime::{Action, Runtime, Settings, Value, Verb};
use crate::vocabulary::Ranks;

pub(super) fn foreign(number: i64) -> Option<Action> {
    let represent: fn(&Value, &Settings) -> Result<Noun> = match number {
        1 => |value, _| display::atomic(value).map(Noun::atom),
        2 => |value, _| display::boxed(value),
        4 => display::tree,
        5 => |value, _| display::linear(value).map(Noun::text),
        6 => |value, _| display::parenthesised(value).map(Noun::text),
        _ => return None,
    };
    Some(monad(0, move |runtime: &mut Runtime, y: &Noun| {
        let name = boxed_name(y)?;
        let value = match runtime.lookup(name)? {
            Some(value) => value,
            None => Verb::named(name, Ranks::WHOLE, None)?.into(),
        };
        represent(&value, &runtime.settings)
    }))
}
