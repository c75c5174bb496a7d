//! The conjunction `!:`, through which a program reaches files, the clock and the interpreter.

use crate::error::Argument;
use crate::error::{Cause, Error, Result};
use crate::eval;
use crate::name::Name;
use crate::noun::Noun;
use crate::primitives::signature::{no_dyad, no_monad, verb};
use crate::runtime::{Action, Runtime, Value};
use crate::vocabulary::Ranks;

pub fn foreign(_runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let family = u.noun(Argument::LeftOperand)?.integer()?;
    let number = v.noun(Argument::RightOperand)?.integer()?;
    Ok(match (family, number) {
        (1, 2) => verb(Ranks::WHOLE, no_monad, |runtime: &mut Runtime, x: &Noun, _: &Noun| {
            eval::show(runtime, &x.clone().into()).map(|()| x.clone())
        }),
        (2, 55) => verb(
            Ranks::WHOLE,
            |y: &Noun| Err(Cause::Exit(y.as_integer().unwrap_or(0) as i32).into()),
            no_dyad,
        ),
        (4, 0) => verb(Ranks::all(0), name_class, no_dyad),
        (6, 2) => verb(
            Ranks::new(1, 0, 1),
            |runtime: &mut Runtime, y: &Noun| time(runtime, &Noun::count(1), y),
            time,
        ),
        _ => return Err(Error::nonce(format!("{family}!:{number}"))),
    })
}

fn name_class(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let Some(name) = Name::new(&y.scalar::<Noun>()?.atoms::<u8>()?) else {
        return Ok(Noun::atom(-2_i64));
    };
    Ok(Noun::atom(
        runtime.lookup(name)?.map_or(-1, |value| [0_i64, 3, 1, 2][value.part() as usize]),
    ))
}

fn time(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (count, start) = (x.integer()?, runtime.host.elapsed());
    for _ in 0..count {
        super::verbs::context::execute(runtime, y)?;
    }
    Ok(Noun::atom((runtime.host.elapsed() - start).as_secs_f64() / count as f64))
}
