//! `13!:`, signalling an error and asking about the last one.

use super::arguments::{bytes, ignored, monad};
use crate::error::{Argument, Cause, Error, Result};
use crate::machine::primitives::signature::verb;
use crate::machine::runtime::{Action, Runtime};
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Ranks};

pub(super) fn foreign(number: i64) -> Option<Action> {
    Some(match number {
        0 => monad(INFINITE, set_debugging),
        8 => verb(
            Ranks::WHOLE,
            |y: &Noun| signal(None, y),
            |x: &Noun, y: &Noun| signal(Some(bytes(x, Argument::Left)?.into_owned()), y),
        ),
        11 => monad(INFINITE, last_number),
        12 => monad(INFINITE, last_message),
        17 => monad(INFINITE, |y: &Noun| ignored(y).map(|()| Noun::atom(false))),
        _ => return None,
    })
}

fn set_debugging(y: &Noun) -> Result<Noun> {
    match y.integer()? {
        0 => Ok(Noun::nothing()),
        _ => Err(Error::nonce("13!:0 (J's debugger; `)debug` and `)inspect` start jlite's)")),
    }
}

/// An empty list of numbers signals nothing, so that `13!:8 (failed # 3)` is conditional.
fn signal(message: Option<Vec<u8>>, y: &Noun) -> Result<Noun> {
    let wanted = "an error number from 1 to 255";
    match y.atoms::<i64>()?.first() {
        None => Ok(Noun::nothing()),
        Some(&number @ 1..=255) => Err(Cause::Signalled { number: number as u8, message }.into()),
        Some(256..) => Err(Error::limit(Argument::Right, wanted)),
        Some(_) => Err(Error::domain(Argument::Right, wanted)),
    }
}

fn last_number(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    ignored(y)?;
    Ok(Noun::atom(runtime.last_error.as_ref().map_or(0, |error| match error.cause() {
        Cause::Signalled { number, .. } => i64::from(*number),
        _ => error.class() as i64,
    })))
}

fn last_message(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    ignored(y)?;
    let error = runtime.last_error.clone();
    let message = error.map(|error| runtime.message(&error));
    Ok(Noun::text(message.unwrap_or_default()))
}
