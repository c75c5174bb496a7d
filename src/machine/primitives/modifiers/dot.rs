//! `u . v`: inner products, and determinants by minors.

use crate::array::{Assembly, Convert, allocate, collect, empty_frame, map_cell_pairs};
use crate::error::{Argument, Cause, Result};
use crate::limits;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::noun::{Noun, for_kind};
use crate::vocabulary::{INFINITE, Primitive, Ranks};

struct Operands {
    u: Verb,
    v: Verb,
}

pub fn dot(_runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let operands =
        Operands { u: u.verb(Argument::LeftOperand)?, v: v.verb(Argument::RightOperand)? };
    Ok(Action::new(operands, determinant, product).ranked(Ranks::new(2, INFINITE, INFINITE)))
}

/// `u` on the result of `v` between each list of its left cells and the whole of `y`.
fn product(Operands { u, v }: &Operands, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    let rank = if v.ranks().left == INFINITE { INFINITE } else { v.ranks().left + 1 };
    map_cell_pairs((&x, rank), (&y, INFINITE), &mut |x, y| {
        let terms = v.dyad(runtime, x, y)?;
        u.monad(runtime, terms)
    })
}

/// The product of the first column with the determinants of its minors.
fn determinant(operands: &Operands, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    limits::descend()?;
    let rows = y.tally();
    match y.item_size() {
        0 => inserted(&operands.v, runtime)?.monad(runtime, y.reshaped(&[0])?),
        1 => operands.u.monad(runtime, y.reshaped(&[rows])?),
        _ => {
            let mut minors = Assembly::new(rows);
            for row in 0..rows {
                let minor = for_kind!(y.kind(), T => minor::<T>(&y, row)?);
                minors.push(determinant(operands, runtime, minor)?)?;
            }
            let minors = if rows > 0 {
                minors.finish_list()?
            } else {
                let sample = y.clone().reshaped(&[0, y.item_size() - 1])?;
                empty_frame(&[0], determinant(operands, runtime, sample))?
            };
            let column = for_kind!(y.kind(), T => first_column::<T>(&y)?);
            product(operands, runtime, column, minors)
        }
    }
}

fn inserted(verb: &Verb, runtime: &mut Runtime) -> Result<Verb> {
    let Value::Modifier(insert) = runtime.primitive(Primitive::Insert)? else {
        return Err(Cause::Bug { message: "/ is not an adverb".into() }.into());
    };
    insert.apply(runtime, verb.clone().into(), None)?.verb(Argument::RightOperand)
}

fn first_column<T: Convert>(table: &Noun) -> Result<Noun> {
    collect(table.atoms::<T>()?.iter().step_by(table.item_size()).cloned()).map(Noun::list)
}

/// A table without its first column and one row.
fn minor<T: Convert>(table: &Noun, omitted: usize) -> Result<Noun> {
    let mut atoms = allocate::<T>(table.len())?;
    for (index, row) in table.atoms::<T>()?.chunks_exact(table.item_size()).enumerate() {
        if index != omitted {
            atoms.extend_from_slice(&row[1..]);
        }
    }
    Ok(Noun::new(&[table.tally() - 1, table.item_size() - 1], atoms))
}
