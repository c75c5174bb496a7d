//! `2!:` and `7!:`, the running program: its environment, its memory and its end.

use bstr::ByteSlice;

use super::arguments::{bytes, monad, system_text};
use crate::error::{Argument, Cause, Result};
use crate::limits;
use crate::machine::primitives::verbs::context::execute;
use crate::machine::runtime::{Action, Runtime};
use crate::noun::Noun;
use crate::vocabulary::INFINITE;

pub(super) fn foreign(number: i64) -> Option<Action> {
    match number {
        5 => Some(monad(1, variable)),
        55 => Some(monad(INFINITE, exit)),
        _ => None,
    }
}

pub(super) fn space(number: i64) -> Option<Action> {
    (number == 2).then(|| monad(1, space_taken))
}

/// The value of an environment variable, or 0 if it has none.
fn variable(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let name = bytes(y, Argument::Right)?;
    Ok(runtime.host.environment_os(&name.to_os_str_lossy()).map_or(Noun::atom(false), system_text))
}

fn exit(y: &Noun) -> Result<Noun> {
    let status = y.atoms::<i64>()?.first().copied().unwrap_or(0);
    Err(Cause::Exit(status as i32).into())
}

fn space_taken(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (result, bytes) = limits::measure_space(|| execute(runtime, y));
    result.map(|_| Noun::count(bytes))
}
