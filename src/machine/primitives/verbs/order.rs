//! Verbs that depend on the order of items.

use crate::array::{atom_count, collect, filled};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::groups::pick_items;
use crate::kernels::sort::{Direction, grade, intervals, sort_runs};
use crate::noun::{Kind, Noun};

/// `/: y`: the indices of the items, from the least to the greatest.
pub fn grade_up(y: &Noun) -> Result<Noun> {
    grade(y, Direction::Up).map(Noun::list)
}

/// `\: y`: the indices of the items, from the greatest to the least.
pub fn grade_down(y: &Noun) -> Result<Noun> {
    grade(y, Direction::Down).map(Noun::list)
}

/// `x /: y`: the items of `x`, in the order that sorts `y` up.
pub fn sort_up(x: &Noun, y: &Noun) -> Result<Noun> {
    sort(x, y, Direction::Up)
}

/// `x \: y`: the items of `x`, in the order that sorts `y` down.
pub fn sort_down(x: &Noun, y: &Noun) -> Result<Noun> {
    sort(x, y, Direction::Down)
}

fn sort(x: &Noun, y: &Noun, direction: Direction) -> Result<Noun> {
    if x.tally() < y.tally() {
        return Err(Error::index(Argument::Left, "an array with an item for each of the keys"));
    }
    if x.is(y)
        && y.rank() == 1
        && let Some(sorted) = sort_runs(y, y.len(), direction)?
    {
        return Ok(sorted);
    }
    pick_items(x, grade(y, direction)?.iter().map(|&index| index as usize))
}

/// `x I. y`: how many items of `x`, which is sorted up or down, come before each cell of `y`.
pub fn interval_index(x: &Noun, y: &Noun) -> Result<Noun> {
    let (frame, cell) = y.split_shape(x.item_shape().len());
    if cell.len() < x.item_shape().len() {
        return Err(Error::rank(Argument::Right, "of at least the rank of an item on the left"));
    }
    if cell != x.item_shape() {
        return Err(Error::length(
            Argument::Right,
            "made of cells shaped like the items on the left",
        ));
    }
    if x.is_empty() || y.is_empty() {
        return Ok(Noun::new(frame, filled(atom_count(frame)?, 0_i64)?));
    }
    let kind = x.kind().join(y.kind()).ok_or(Cause::Mixed(x.kind(), y.kind()))?;
    // With more to look up than a type has values, each value is looked up once.
    let values = match kind {
        Kind::Boolean => Some(Noun::list(vec![false, true])),
        Kind::Character => Some(Noun::list((0..=u8::MAX).collect())),
        _ => None,
    };
    if let Some(values) = values.filter(|values| cell.is_empty() && y.len() > 4 * values.len()) {
        let table = interval_index(x, &values)?;
        let (table, bits) = (table.atoms::<i64>()?, y.slice::<bool>());
        let bytes = bits.map_or_else(|| y.atoms(), |bits| Ok(bytemuck::cast_slice(bits).into()))?;
        return Ok(Noun::new(
            frame,
            collect(bytes.iter().map(|&byte: &u8| table[usize::from(byte)]))?,
        ));
    }
    Ok(Noun::new(frame, intervals(x, y, kind)?))
}
