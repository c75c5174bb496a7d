//! `6!:`, the clock.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::arguments::{bytes, monad};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::primitives::signature::verb;
use crate::machine::primitives::verbs::context::execute;
use crate::machine::runtime::{Action, Runtime};
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Ranks};

pub(super) fn foreign(number: i64) -> Option<Action> {
    Some(match number {
        0 => monad(INFINITE, now),
        1 => monad(INFINITE, |runtime: &mut Runtime, _: &Noun| {
            Ok(Noun::atom(runtime.host.elapsed().as_secs_f64()))
        }),
        2 => verb(
            Ranks::new(1, 0, 1),
            |runtime: &mut Runtime, y: &Noun| time(runtime, &Noun::count(1), y),
            time,
        ),
        3 => monad(0, wait),
        _ => return None,
    })
}

/// The year, month, day, hour, minute and second that are this long after the start of 1970.
pub(super) fn calendar_time(seconds: f64) -> [f64; 6] {
    let moment = Timestamp::from_millisecond((seconds * 1e3) as i64).unwrap_or_default();
    let time = Offset::UTC.to_datetime(moment);
    let second = f64::from(time.second()) + f64::from(time.millisecond()) / 1e3;
    let [month, day, hour, minute] =
        [time.month(), time.day(), time.hour(), time.minute()].map(f64::from);
    [time.year().into(), month, day, hour, minute, second]
}

/// The time as six numbers, or written into a picture such as `'YYYY-MM-DD hh:mm:ss.sss'`.
fn now(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let time = calendar_time(runtime.host.local_time());
    if y.is_empty() {
        return Ok(Noun::list(time.to_vec()));
    }
    let [year, month, day, hour, minute, second] = time;
    let mut fields = [
        (b'Y', format!("{year:04}")),
        (b'M', format!("{month:02}")),
        (b'D', format!("{day:02}")),
        (b'h', format!("{hour:02}")),
        (b'm', format!("{minute:02}")),
        (b's', format!("{:05.0}", second * 1e3)),
    ]
    .map(|(letter, digits)| (letter, digits.into_bytes().into_iter()));
    let mut picture = bytes(y, Argument::Right)?.into_owned();
    for byte in &mut picture {
        let field = fields.iter_mut().find(|field| field.0 == *byte);
        *byte = field.and_then(|field| field.1.next()).unwrap_or(*byte);
    }
    Ok(Noun::text(picture))
}

/// The mean time of `x` runs of the sentence `y`.
fn time(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (runs, start) = (x.integer()?, runtime.host.elapsed());
    for _ in 0..runs {
        execute(runtime, y)?;
    }
    let taken = runtime.host.elapsed().saturating_sub(start);
    Ok(Noun::atom(taken.as_secs_f64() / runs.max(1) as f64))
}

pub fn duration(seconds: &Noun) -> Result<Duration> {
    Duration::try_from_secs_f64(seconds.scalar()?)
        .map_err(|_| Error::domain(Argument::Right, "a number of seconds, 0 or more"))
}

fn wait(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let time = duration(y)?;
    runtime.host.sleep(time);
    limits::poll()?;
    Ok(Noun::atom(time.as_secs_f64()))
}
