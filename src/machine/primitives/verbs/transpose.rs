//! Putting axes in another order.

use crate::array::{View, resolve_index};
use crate::error::{Argument, Error, Result};
use crate::noun::{Noun, Shape};

/// `|: y`
pub fn transpose(y: &Noun) -> Result<Noun> {
    View::of(y).regroup((0..y.rank()).rev().map(|axis| [axis])).to_noun()
}

/// `x |: y`: the axes `x` go last. Axes that are boxed together become their diagonal.
pub fn rearrange(x: &Noun, y: &Noun) -> Result<Noun> {
    View::of(y).regroup(axis_groups(x, y.rank())?.iter()).to_noun()
}

/// For each axis of `x |: y`, the axes of `y` that make it.
pub fn axis_groups(x: &Noun, rank: usize) -> Result<Vec<Shape>> {
    let axes = |list: &Noun| -> Result<Shape> {
        list.atoms::<i64>()?.iter().map(|&axis| resolve_index(axis, rank)).collect()
    };
    let alone = |axis: usize| Shape::from_slice(&[axis]);
    let moved: Vec<Shape> = match x.slice::<Noun>() {
        Some(groups) => {
            groups.iter().filter(|group| !group.is_empty()).map(axes).collect::<Result<_>>()?
        }
        None => axes(x)?.into_iter().map(alone).collect(),
    };
    let mut stays = vec![true; rank];
    if moved.iter().flatten().any(|&axis| !std::mem::take(&mut stays[axis])) {
        return Err(Error::index(Argument::Left, "a list of axes with none repeated"));
    }
    Ok((0..rank).filter(|&axis| stays[axis]).map(alone).chain(moved).collect())
}
