//! `m b.`: the sixteen Boolean functions by their truth tables, and functions on bits.

use crate::array::{allocate, atom_count};
use crate::error::{Argument, Error, Result};
use crate::kernels::atomic::Operation;
use crate::machine::primitives::verbs::arithmetic::{double, plus};
use crate::machine::primitives::verbs::bits;
use crate::machine::runtime::{Action, no_monad};
use crate::noun::{Kind, Noun, Shape};
use crate::vocabulary::{INFINITE, Ranks};

enum Function {
    Bitwise(&'static Operation),
    /// Truth tables by their numbers, which are laid out in this shape.
    Boolean(Shape, Vec<i64>),
}

/// The monad takes 0 as its left argument, but the shifts have none.
pub fn bitwise(m: &Noun) -> Result<Action> {
    let is_shift = matches!(*m.atoms::<i64>()?, [32..=34]);
    let action = Action::new(
        Function::of(m)?,
        move |function, runtime, y| match is_shift {
            true => no_monad(function, runtime, y),
            false => function.apply(Noun::atom(false), y),
        },
        |function, _, x, y| function.apply(x, y),
    );
    Ok(action.ranked(Ranks::new(INFINITE, 0, 0)).whole())
}

impl Function {
    fn of(m: &Noun) -> Result<Function> {
        let numbers = m.atoms::<i64>()?;
        if let [number] = *numbers
            && let Some(operation) = bits::operation(number)
        {
            return Ok(Function::Bitwise(operation));
        }
        if numbers.iter().any(|number| !(-16..16).contains(number)) {
            let wanted = "one number from 16 to 34, or numbers from _16 to 15";
            return Err(Error::index(Argument::LeftOperand, wanted));
        }
        Ok(Function::Boolean(m.shape().into(), numbers.into_owned()))
    }

    fn apply(&self, x: Noun, y: Noun) -> Result<Noun> {
        match self {
            Function::Bitwise(operation) => operation.dyad(x, y),
            Function::Boolean(shape, tables) => {
                look_up(shape, tables, &x, &y).map_err(|error| error.given(Some(&x), &y))
            }
        }
    }
}

/// The bits of a table's number, from the highest, are its results for `0 0 1 1` and `0 1 0 1`.
fn look_up(shape: &[usize], tables: &[i64], x: &Noun, y: &Noun) -> Result<Noun> {
    let rows = plus(double(x.to_kind(Kind::Boolean)?)?, y.to_kind(Kind::Boolean)?)?;
    let shape: Shape = rows.shape().iter().chain(shape).copied().collect();
    let mut results = allocate(atom_count(&shape)?)?;
    for row in rows.atoms::<i64>()?.iter() {
        results.extend(tables.iter().map(|table| table >> (3 - row) & 1 == 1));
    }
    Ok(Noun::new(&shape, results))
}
