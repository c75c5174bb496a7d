//! The folds, which carry a value through `v` turn by turn and pass each one to `u`, and `Z:`,
//! which steers them from inside.

use super::ambivalent::ambivalent;
use super::insert;
use crate::array::{Assembly, empty_frame};
use crate::error::{Argument, Cause, Class, Error, Result};
use crate::limits;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::noun::Noun;

/// `u F. v`
pub fn fold(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Fold::action(u, v, Order::Endless, Keep::Last)
}

/// `u F.. v`
pub fn forward(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Fold::action(u, v, Order::Forward, Keep::Last)
}

/// `u F.: v`
pub fn reverse(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Fold::action(u, v, Order::Reverse, Keep::Last)
}

/// `u F: v`
pub fn all(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Fold::action(u, v, Order::Endless, Keep::All)
}

/// `u F:. v`
pub fn all_forward(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Fold::action(u, v, Order::Forward, Keep::All)
}

/// `u F:: v`
pub fn all_reverse(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    Fold::action(u, v, Order::Reverse, Keep::All)
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// Until `Z:` ends it, with the same left argument on every turn.
    Endless,
    Forward,
    Reverse,
}

#[derive(Clone, Copy, PartialEq)]
enum Keep {
    Last,
    All,
}

struct Fold {
    u: Verb,
    v: Verb,
    order: Order,
    keep: Keep,
}

/// What `Z:` knows of the innermost fold that is running, if there is one.
#[derive(Default)]
pub struct Innermost(Option<Turn>);

#[derive(Clone, Copy, Default)]
struct Turn {
    /// How many turns have started, this one included.
    started: usize,
    /// How many times `v` has given a value.
    values: usize,
    /// How many results have counted.
    results: usize,
    is_omitted: bool,
    is_last: bool,
}

const LIMIT: i64 = -3;
const ABANDON_FOLD: i64 = -2;
const ABANDON_TURN: i64 = -1;
const OMIT_RESULT: i64 = 0;
const END_AFTER_TURN: i64 = 1;

impl Fold {
    fn action(u: &Value, v: &Value, order: Order, keep: Keep) -> Result<Action> {
        let (u, v) = (u.verb(Argument::LeftOperand)?, v.verb(Argument::RightOperand)?);
        Ok(ambivalent(Fold { u, v, order, keep }, |fold, runtime, x, y| {
            let outer = runtime.stores.innermost_fold.0.replace(Turn::default());
            let result = fold.start(runtime, x, y);
            runtime.stores.innermost_fold.0 = outer;
            result
        }))
    }

    fn start(&self, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        if self.order == Order::Endless {
            return self.run(runtime, y, std::iter::repeat_with(|| Ok(x.clone())));
        }
        let tally = y.tally();
        let mut items = (0..tally)
            .map(|turn| y.item(if self.order == Order::Forward { turn } else { tally - 1 - turn }));
        let first = match x.map(Ok).or_else(|| items.next()) {
            Some(first) => first?,
            None if self.keep == Keep::All => {
                return Err(Error::domain(Argument::Right, "an array with an item to start from"));
            }
            None => insert::between_items(std::slice::from_ref(&self.v), runtime, y.clone())?,
        };
        match (items.len(), self.keep) {
            (0, Keep::Last) => self.u.monad(runtime, first),
            (0, Keep::All) => empty_frame(&[0], Ok(self.u.monad(runtime, first)?)),
            _ => self.run(runtime, first, items.map(|item| item.map(Some))),
        }
    }

    /// Takes a turn for each left argument.
    fn run(
        &self,
        runtime: &mut Runtime,
        mut value: Noun,
        lefts: impl Iterator<Item = Result<Option<Noun>>>,
    ) -> Result<Noun> {
        let (mut kept, mut last, mut turn) = (Assembly::new(0), None, Turn::default());
        for left in lefts {
            limits::poll()?;
            turn = Turn { started: turn.started + 1, is_omitted: false, ..turn };
            runtime.stores.innermost_fold.0 = Some(turn);
            let outcome = self.v.apply(runtime, left?, value.clone()).and_then(|next| {
                current_turn(runtime)?.values += 1;
                value = next.clone();
                self.u.monad(runtime, next)
            });
            turn = *current_turn(runtime)?;
            match outcome {
                Ok(_) if turn.is_omitted => {}
                Ok(result) => {
                    turn.results += 1;
                    match self.keep {
                        Keep::All => kept.push(result)?,
                        Keep::Last => last = Some(result),
                    }
                }
                Err(error) => match error.cause() {
                    Cause::FoldSignal(ABANDON_TURN) => {}
                    Cause::FoldSignal(ABANDON_FOLD) => break,
                    _ => return Err(error),
                },
            }
            if turn.is_last {
                break;
            }
        }
        if kept.is_empty() {
            last.ok_or_else(|| Cause::NoResult.into())
        } else {
            kept.finish_list()
        }
    }
}

fn current_turn(runtime: &mut Runtime) -> Result<&mut Turn> {
    let wanted = "given to it by a verb that a fold is running";
    let outside =
        || Cause::Unsuitable { class: Class::Untimely, argument: Argument::Right, wanted }.into();
    runtime.stores.innermost_fold.0.as_mut().ok_or_else(outside)
}

/// `Z: y`: how far the fold has come.
pub fn progress(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let turn = current_turn(runtime)?;
    match y.integer()? {
        0 => Ok(Noun::count(turn.started)),
        1 => Ok(Noun::count(turn.values)),
        2 => Ok(Noun::count(turn.results)),
        _ => Err(Error::index(Argument::Right, "0 to count turns, 1 values of v, or 2 results")),
    }
}

/// `x Z: y`: if `y` is 1, does to the fold what `x` says.
pub fn terminate(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (turn, signal) = (current_turn(runtime)?, x.integer()?);
    match signal {
        LIMIT if turn.started as i64 >= y.integer()? => return Err(Cause::FoldLimit.into()),
        LIMIT => {}
        ABANDON_FOLD | ABANDON_TURN if y.scalar()? => return Err(Cause::FoldSignal(signal).into()),
        ABANDON_FOLD | ABANDON_TURN => {}
        OMIT_RESULT => turn.is_omitted |= y.scalar::<bool>()?,
        END_AFTER_TURN => turn.is_last |= y.scalar::<bool>()?,
        _ => return Err(Error::index(Argument::Left, "_3, _2, _1, 0 or 1")),
    }
    Ok(Noun::empty())
}
