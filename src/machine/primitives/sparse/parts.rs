//! The verb `$.`, which makes sparse arrays and takes them apart.

use super::entries::{
    Entries, can_be_sparse, differing, integers, lengths, other_axes, unsuitable,
};
use crate::array::{allocate, atom_count, common_kind, product, resolve_index};
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::verbs::{copy::copy, shape};
use crate::noun::{Kind, Noun, Sparse, for_kind};

/// `$. y`
pub fn make(y: &Noun) -> Result<Noun> {
    if y.is_sparse() || y.rank() == 0 {
        return Ok(y.clone());
    }
    Entries::of(y)?.into_noun()
}

/// `x $. y`
pub fn inspect(x: &Noun, y: &Noun) -> Result<Noun> {
    match x.slice::<Noun>() {
        Some([code, detail]) if x.rank() == 1 => return convert(code, detail, y),
        Some(_) if x.rank() != 1 => return Err(Error::rank(Argument::Left, CODES)),
        Some(_) => return Err(Error::length(Argument::Left, CODES)),
        None => {}
    }
    match x.integer().map_err(|_| Error::domain(Argument::Left, CODES))? {
        0 if y.is_sparse() => y.dense(),
        0 => make(y),
        1 => blank(y),
        -1 => {
            let Sparse { axes, element, .. } = parts(y)?;
            Ok(Noun::list(vec![shape::shape_of(y)?, integers(axes)?, element.clone()]))
        }
        2 if !can_be_sparse(y.kind()) && y.kind() != Kind::Character => {
            Err(Error::domain(Argument::Right, "an array of a type that can be sparse"))
        }
        2 if !y.is_sparse() => integers(&other_axes(&[], y.rank())),
        2 => integers(&parts(y)?.axes),
        3 => Ok(parts(y)?.element.clone()),
        4 => {
            let Sparse { axes, indices, values, .. } = parts(y)?;
            integers(indices)?.reshaped(&[values.tally(), axes.len()])
        }
        5 => Ok(parts(y)?.values.clone()),
        7 => Ok(Noun::count(parts(y)?.values.tally())),
        8 => Ok(Noun::sparse(y.shape(), compacted(parts(y)?)?)),
        _ => Err(Error::domain(Argument::Left, CODES)),
    }
}

const CODES: &str = "_1, 0 to 5, 7 or 8, or two boxes such as 2;axes or 3;element";

fn parts(y: &Noun) -> Result<&Sparse> {
    y.as_sparse().ok_or_else(|| Error::domain(Argument::Right, "a sparse array, as $. makes"))
}

/// `(code ; detail) $. y`: `y` with other sparse axes or another element, or what that would cost.
fn convert(code: &Noun, detail: &Noun, y: &Noun) -> Result<Noun> {
    let with_axes = || Entries::of(y)?.compacted()?.with_axes(sparse_axes(detail, y.rank())?);
    match code.atoms::<i64>()?[..] {
        [2] => with_axes(),
        [2, 1] => {
            let array = with_axes()?;
            let Sparse { indices, values, .. } = parts(&array)?;
            let atom_size = for_kind!(values.kind(), T => size_of::<T>());
            Ok(Noun::count(size_of_val(&indices[..]) + values.len() * atom_size))
        }
        [2, 2] => Ok(Noun::count(parts(&with_axes()?)?.values.tally())),
        [3] => {
            let (parts, element) = (parts(y)?.clone(), element(detail)?);
            let kind = common_kind([&parts.element, &element])?;
            let (element, values) = (element.to_kind(kind)?, parts.values.to_kind(kind)?);
            Ok(Noun::sparse(y.shape(), Sparse { element, values, ..parts }))
        }
        _ => Err(Error::domain(Argument::Left, CODES)),
    }
}

/// `1 $. shape ; axes ; element`: an array with nothing stored. The last two may be left out.
fn blank(y: &Noun) -> Result<Noun> {
    const WANTED: &str = "a shape, or boxes with a shape, its sparse axes and an element";
    let given = y.slice::<Noun>().unwrap_or(std::slice::from_ref(y));
    if y.rank() > 1 || given.first().is_some_and(|shape| shape.rank() > 1) {
        return Err(Error::rank(Argument::Right, WANTED));
    }
    if !(1..=3).contains(&given.len()) || given[0].is_empty() {
        return Err(Error::length(Argument::Right, WANTED));
    }
    let shape = shape::frame(&given[0].to_kind(Kind::Integer)?, 0)
        .map_err(|_| Error::domain(Argument::Right, WANTED))?;
    atom_count(&vec![0; shape.len()])?;
    let axes = match given.get(1) {
        Some(axes) => sparse_axes(axes, shape.len())?,
        None => other_axes(&[], shape.len()),
    };
    let element = given.get(2).map_or(Ok(Noun::atom(0.0)), element)?;
    let cell = lengths(&shape, &other_axes(&axes, shape.len()));
    let values = Noun::of_fill(element.kind(), &[&[0], &cell[..]].concat())?;
    Ok(Noun::sparse(&shape, Sparse { axes, element, indices: Vec::new(), values }))
}

fn element(atom: &Noun) -> Result<Noun> {
    if atom.rank() > 0 {
        return Err(Error::rank(Argument::Both, "given one atom as the sparse element"));
    }
    if can_be_sparse(atom.kind()) { Ok(atom.clone()) } else { Err(unsuitable(atom.kind())) }
}

fn sparse_axes(list: &Noun, rank: usize) -> Result<Vec<usize>> {
    const WANTED: &str = "given a list of sparse axes with none repeated";
    if list.rank() > 1 {
        return Err(Error::rank(Argument::Both, WANTED));
    }
    let axes = list.atoms::<i64>()?;
    let mut axes: Vec<_> =
        axes.iter().map(|&axis| resolve_index(axis, rank)).collect::<Result<_>>()?;
    axes.sort_unstable();
    if axes.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(Error::index(Argument::Both, WANTED));
    }
    Ok(axes)
}

/// Without the stored cells that hold only the element.
pub fn compacted(parts: &Sparse) -> Result<Sparse> {
    let Sparse { axes, element, indices, values } = parts;
    let (differs, size) = (differing(values, element)?, product(values.item_shape()));
    let differs = differs.atoms::<bool>()?;
    let (mut mask, mut kept) = (allocate(values.tally())?, allocate(indices.len())?);
    for row in 0..values.tally() {
        let is_kept = differs[row * size..][..size].contains(&true);
        mask.push(is_kept);
        if is_kept {
            kept.extend_from_slice(&indices[row * axes.len()..][..axes.len()]);
        }
    }
    let values = copy(&Noun::list(mask), values)?;
    Ok(Sparse { axes: axes.clone(), element: element.clone(), indices: kept, values })
}
