//! `9!:`, the settings of the session. An even number reads one, and the next number sets it.

use std::ops::RangeInclusive;

use super::arguments::{bytes, ignored, monad, string, words};
use crate::array::Tolerance;
use crate::display::Settings;
use crate::error::{Argument, Class, Error, Result};
use crate::machine::runtime::{Action, Runtime};
use crate::noun::Noun;
use crate::vocabulary::INFINITE;

/// Programs read the language's version from the start of this.
const VERSION: &str = concat!("j9.7.1/j64/jlite-", env!("CARGO_PKG_VERSION"));

/// The sentence that `9!:27` and `9!:29` ask to be run on return to the prompt.
#[derive(Default)]
pub struct Immediate {
    sentence: Vec<u8>,
    is_due: bool,
}

impl Immediate {
    /// The sentence, if it is due, which it then no longer is.
    pub fn take(&mut self) -> Option<Vec<u8>> {
        std::mem::take(&mut self.is_due).then(|| self.sentence.clone())
    }
}

/// What `9!:21` has set.
pub struct ArrayLimit(i64);

impl Default for ArrayLimit {
    fn default() -> ArrayLimit {
        ArrayLimit(1 << 62)
    }
}

pub(super) fn foreign(number: i64) -> Option<Action> {
    if let Some(read) = reader(number) {
        return Some(monad(INFINITE, move |runtime: &mut Runtime, y: &Noun| {
            ignored(y).and_then(|()| read(runtime))
        }));
    }
    let set = setter(number)?;
    Some(monad(INFINITE, move |runtime: &mut Runtime, y: &Noun| {
        set(runtime, y)?;
        // An empty list prints as an empty line, which J's switches do not give.
        Ok(if matches!(number, 35 | 41 | 53) { Noun::nothing() } else { Noun::empty() })
    }))
}

fn reader(number: i64) -> Option<fn(&mut Runtime) -> Result<Noun>> {
    fn integers(small: &[u8]) -> Result<Noun> {
        Ok(Noun::list(small.iter().copied().map(i64::from).collect()))
    }
    Some(match number {
        2 => |runtime| integers(&runtime.settings.verb_forms),
        6 => |runtime| Ok(Noun::text(runtime.settings.box_characters)),
        8 => |_| {
            let last = Class::ALL.iter().map(|&class| class as u8).max().unwrap_or(0);
            let texts = (1..=last).map(|number| Class::from_number(number).map_or("", Class::text));
            words(&texts.collect::<Vec<_>>())
        },
        10 => |runtime| Ok(Noun::count(runtime.settings.precision)),
        12 => |_| Ok(Noun::count(if cfg!(windows) { 6 } else { 5 })),
        14 => |_| Ok(Noun::text(VERSION)),
        16 => |runtime| integers(&runtime.settings.box_position),
        18 => |_| Ok(Noun::atom(Tolerance::current().0)),
        20 => |runtime| Ok(Noun::atom(runtime.stores.array_limit.0)),
        26 => |runtime| Ok(Noun::text(&*runtime.stores.immediate.sentence)),
        28 => |runtime| Ok(Noun::count(runtime.stores.immediate.is_due.into())),
        34 | 40 => |_| Ok(Noun::atom(true)),
        36 => |runtime| {
            let settings = &runtime.settings;
            let limits = [settings.line_length, settings.first_lines, settings.last_lines];
            let limits = limits.into_iter().map(|limit| limit as i64);
            Ok(Noun::list([settings.line_ending].into_iter().chain(limits).collect()))
        },
        _ => return None,
    })
}

type Setter = fn(&mut Runtime, &Noun) -> Result<()>;

fn setter(number: i64) -> Option<Setter> {
    Some(match number {
        3 => set_verb_forms,
        7 => set_box_characters,
        11 => |runtime, y| {
            let digits = within(y.integer()?, 1..=i64::MAX, "a positive number of digits")?;
            runtime.settings.precision = digits.min(Settings::MOST_DIGITS) as usize;
            Ok(())
        },
        17 => set_box_position,
        19 => set_tolerance,
        21 => set_array_limit,
        27 => |runtime, y| {
            runtime.stores.immediate.sentence = bytes(y, Argument::Right)?.into_owned();
            Ok(())
        },
        29 => |runtime, y| {
            runtime.stores.immediate.is_due = y.scalar()?;
            Ok(())
        },
        35 => |_, y| match y.scalar()? {
            true => Ok(()),
            false => Err(Error::nonce("9!:35 ] 0 (skipping assert.)")),
        },
        37 => set_output_limits,
        // These only tune J's speed and space, and many scripts start by setting them.
        5 | 41 | 53 => |_, y| y.integer().map(drop),
        _ => return None,
    })
}

fn within(number: i64, range: RangeInclusive<i64>, wanted: &'static str) -> Result<i64> {
    range.contains(&number).then_some(number).ok_or_else(|| Error::domain(Argument::Right, wanted))
}

fn set_verb_forms(runtime: &mut Runtime, y: &Noun) -> Result<()> {
    let forms = y.atoms::<i64>()?;
    if !forms.iter().all(|form| matches!(form, 1 | 2 | 4..=6)) {
        let wanted = "some of 1 (atomic), 2 (boxed), 4 (tree), 5 (linear) and 6 (parenthesised)";
        return Err(Error::index(Argument::Right, wanted));
    }
    runtime.settings.verb_forms = forms.iter().map(|&form| form as u8).collect();
    Ok(())
}

fn set_box_characters(runtime: &mut Runtime, y: &Noun) -> Result<()> {
    const DRAWN: &str = "┌┬┐├┼┤└┴┘│─";
    runtime.settings.box_characters = match string(y, Argument::Right)? == DRAWN {
        true => crate::display::Settings::default().box_characters,
        false => (*y.atoms::<u8>()?)
            .try_into()
            .map_err(|_| Error::length(Argument::Right, "11 characters, such as '+++++++++|-'"))?,
    };
    Ok(())
}

fn set_box_position(runtime: &mut Runtime, y: &Noun) -> Result<()> {
    let wanted = "two numbers, down and across: 0 for the start, 1 the centre, 2 the end";
    let (down, across) = match *y.atoms::<i64>()? {
        [both] => (both, both),
        [down, across] => (down, across),
        _ => return Err(Error::length(Argument::Right, wanted)),
    };
    let position = [within(down, 0..=2, wanted)?, within(across, 0..=2, wanted)?];
    runtime.settings.box_position = position.map(|place| place as u8);
    Ok(())
}

fn set_tolerance(runtime: &mut Runtime, y: &Noun) -> Result<()> {
    let tolerance = y.scalar::<f64>()?;
    if !(0.0..=2_f64.powi(-34)).contains(&tolerance) {
        return Err(Error::domain(Argument::Right, "a tolerance from 0 to 2 ^ _34"));
    }
    runtime.settings.tolerance = Tolerance(tolerance);
    runtime.settings.tolerance.install();
    Ok(())
}

/// Programs raise this limit to be rid of it. The memory budget is what limits arrays here.
fn set_array_limit(runtime: &mut Runtime, y: &Noun) -> Result<()> {
    let bytes = within(y.integer()?, 1..=i64::MAX, "a number of bytes")?;
    if bytes < 1 << 30 {
        return Err(Error::nonce("9!:21 with a limit below 2 ^ 30 bytes"));
    }
    runtime.stores.array_limit.0 = bytes;
    Ok(())
}

fn set_output_limits(runtime: &mut Runtime, y: &Noun) -> Result<()> {
    let wanted = "four numbers: the line ending, the longest line, the first and the last lines";
    let [ending, length, first, last] = *y.saturated_integers()? else {
        return Err(Error::length(Argument::Right, wanted));
    };
    if !matches!(ending, 0..=2) {
        return Err(Error::index(Argument::Right, "four numbers, of which the first is 0, 1 or 2"));
    }
    let limit = |limit| within(limit, 0..=i64::MAX, wanted).map(|limit| limit as usize);
    let limits = (limit(length)?, limit(first)?, limit(last)?);
    let settings = &mut runtime.settings;
    settings.line_ending = ending;
    (settings.line_length, settings.first_lines, settings.last_lines) = limits;
    Ok(())
}
