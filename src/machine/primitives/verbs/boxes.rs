//! Making boxes, opening them, and finding the way through nested ones.

use super::join::append;
use super::select::{from, from_boxed};
use crate::array::{
    array_of, assemble, atom_count, box_all, common_kind, list, resolve_index, try_collect,
};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::noun::{Kind, Noun, Shape, for_kind};

/// `< y`
pub fn enclose(y: Noun) -> Result<Noun> {
    y.compacted().map(Noun::atom)
}

/// Boxes each cell after this many leading axes.
pub fn enclose_cells(y: &Noun, frame: usize) -> Result<Noun> {
    let (frame, cell) = y.shape().split_at(frame);
    box_all(frame, (0..atom_count(frame)?).map(|index| y.cell(index, cell)))
}

/// `> y`
pub fn open(y: &Noun) -> Result<Noun> {
    open_with(y, None)
}

pub fn open_with(y: &Noun, fill: Option<&Noun>) -> Result<Noun> {
    match y.slice::<Noun>() {
        Some([contents]) if y.rank() == 0 => Ok(contents.clone()),
        Some(contents @ [_, ..]) => assemble(y.shape(), contents, fill),
        _ => Ok(y.clone()),
    }
}

/// `x ; y`: boxes `x`, and `y` too unless it is boxed already.
pub fn link(x: &Noun, y: &Noun) -> Result<Noun> {
    let x = x.clone().compacted()?;
    match y.slice::<Noun>() {
        Some(boxes @ [_, ..]) if y.rank() <= 1 => {
            array_of(&[1 + boxes.len()], std::iter::once(x).chain(boxes.iter().cloned()))
        }
        _ if y.has_boxes() => append(&Noun::atom(x), y),
        _ => list([x, y.clone().compacted()?].into_iter()),
    }
}

/// `{ y`: every way to pick one atom from each box, each in a box.
pub fn catalogue(y: &Noun) -> Result<Noun> {
    let Some(lists @ [_, ..]) = y.slice::<Noun>() else { return enclose(y.clone()) };
    let shape: Shape = lists.iter().flat_map(Noun::shape).copied().collect();
    let count = atom_count(&shape)?;
    let picks = for_kind!(common_kind(lists)?, T => {
        let lists = try_collect(lists.iter().map(Noun::atoms::<T>))?;
        let pick = |mut number: usize| {
            let mut atoms = Vec::with_capacity(lists.len());
            for list in lists.iter().rev() {
                atoms.push(Clone::clone(&list[number % list.len()]));
                number /= list.len();
            }
            atoms.reverse();
            Ok(Noun::list(atoms))
        };
        try_collect((0..count).map(pick))?
    });
    Ok(Noun::new(&shape, picks))
}

/// `{:: y`: each leaf becomes the path that leads to it.
pub fn map(y: &Noun) -> Result<Noun> {
    match y.kind() {
        Kind::Boxed if y.is_empty() => Ok(y.clone()),
        Kind::Boxed => paths(y, &mut Vec::new()),
        _ => Ok(Noun::empty()),
    }
}

fn paths(y: &Noun, path: &mut Vec<Noun>) -> Result<Noun> {
    limits::descend()?;
    let Some(boxes) = y.slice::<Noun>() else {
        return Ok(Noun::list(path.clone()));
    };
    let inside = |(mut place, contents): (usize, &Noun)| {
        let mut index = vec![0; y.rank()];
        for (index, length) in index.iter_mut().zip(y.shape()).rev() {
            (place, *index) = (place / length, (place % length) as i64);
        }
        path.push(Noun::list(index));
        let paths = paths(contents, path);
        path.pop();
        paths
    };
    Ok(Noun::new(y.shape(), try_collect(boxes.iter().enumerate().map(inside))?))
}

/// `x {:: y`: follows a path, selecting with each step and opening what that gives.
pub fn fetch(x: &Noun, y: &Noun) -> Result<Noun> {
    if let (Some(index), Some(boxes), 1) = (x.as_integer(), y.slice::<Noun>(), y.rank()) {
        return Ok(boxes[resolve_index(index, boxes.len())?].clone());
    }
    let opened = |selected: Noun| if selected.rank() == 0 { open(&selected) } else { Ok(selected) };
    let Some(path) = x.slice::<Noun>() else {
        return opened(follow(x, y)?);
    };
    let mut reached = y.clone();
    for (taken, step) in path.iter().enumerate() {
        let selected = follow(step, &reached)?;
        if selected.rank() > 0 && taken + 1 < path.len() {
            return Err(Error::rank(Argument::Left, "a path that picks one box at each step"));
        }
        reached = opened(selected)?;
    }
    Ok(reached)
}

/// One step of a path. Unlike an index in a box, a single number may select from an atom.
fn follow(step: &Noun, y: &Noun) -> Result<Noun> {
    if step.rank() == 0 && !step.has_boxes() { from(step, y) } else { from_boxed(step, y) }
}

/// `L. y`
pub fn level(y: &Noun) -> Result<Noun> {
    depth(y).map(Noun::count)
}

/// How deeply boxes nest in a noun.
pub fn depth(y: &Noun) -> Result<usize> {
    limits::descend()?;
    limits::poll()?;
    let mut boxes = y.slice::<Noun>().unwrap_or(&[]).iter();
    boxes.try_fold(0, |deepest, contents| Ok(deepest.max(1 + depth(contents)?)))
}
