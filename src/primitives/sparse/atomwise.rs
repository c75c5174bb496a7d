//! Verbs that work atom by atom. They are applied to the stored values, and once to the element.

use super::entries::{Entries, can_be_sparse, differing, unsuitable};
use super::parts::compacted;
use crate::array::{agree, allocate, collect, common_kind, product};
use crate::error::Result;
use crate::noun::{Kind, Noun, Sparse};

/// Applies a function of atoms to a sparse array. There is no result unless it gives atoms.
pub fn map(y: &Noun, apply: &mut dyn FnMut(Noun) -> Result<Noun>) -> Result<Option<Noun>> {
    let Some(parts) = y.as_sparse() else { return Ok(None) };
    let element = apply(parts.element.clone())?;
    if element.rank() > 0 {
        return Ok(None);
    }
    let values = apply(parts.values.clone())?;
    if values.shape() != parts.values.shape() {
        return Ok(None);
    }
    let kind = result_kind(&element, &values)?;
    let (element, values) = (element.to_kind(kind)?, values.to_kind(kind)?);
    let parts =
        Sparse { axes: parts.axes.clone(), indices: parts.indices.clone(), element, values };
    Ok(Some(Noun::sparse(
        y.shape(),
        if kind == Kind::Boolean { compacted(&parts)? } else { parts },
    )))
}

/// Applies a function of pairs of atoms to two arrays, of which one at least is sparse.
pub fn zip(
    x: &Noun,
    y: &Noun,
    apply: &mut dyn FnMut(Noun, Noun) -> Result<Noun>,
) -> Result<Option<Noun>> {
    if x.rank() == 0 {
        return map(y, &mut |y| apply(x.clone(), y));
    }
    if y.rank() == 0 {
        return map(x, &mut |x| apply(x, y.clone()));
    }
    let shape = agree(x.shape(), y.shape())?;
    let Some(leader) = x.as_sparse().or(y.as_sparse()) else { return Ok(None) };
    if !(can_be_sparse(x.kind()) && can_be_sparse(y.kind())) {
        return Ok(None);
    }
    let entries = |noun: &Noun| match noun.is_sparse() {
        true => Entries::of(noun),
        false => Entries::around(noun, &leader.element),
    };
    let (left, right) = (entries(x)?, entries(y)?);
    let element = apply(left.element.clone(), right.element.clone())?;
    if element.rank() > 0 {
        return Ok(None);
    }
    // An atom of the argument of lower rank meets a whole cell of the other.
    let sizes = [x, y].map(|noun| product(&shape[noun.rank()..]));
    let mut places = Vec::new();
    for (side, entries) in [&left, &right].into_iter().enumerate() {
        let size = sizes[side];
        // Where its atoms change nothing by themselves, they need not be spread over their cells.
        let alone = match side {
            _ if size == 1 => None,
            0 => Some(apply(left.values.clone(), right.element.clone())?),
            _ => Some(apply(left.element.clone(), right.values.clone())?),
        };
        if let Some(alone) = alone
            && !differing(&alone, &element)?.atoms::<bool>()?.contains(&true)
        {
            continue;
        }
        let mut more = allocate(entries.places.len().saturating_mul(size) + places.len())?;
        more.append(&mut places);
        more.extend(entries.places.iter().flat_map(|place| place * size..(place + 1) * size));
        places = more;
    }
    places.sort();
    let is_twice = |at: usize| places.get(at + 1) == Some(&places[at]);
    let firsts = (0..places.len()).filter(|&at| at == 0 || !is_twice(at - 1));
    let in_both: Vec<bool> = firsts.map(is_twice).collect();
    places.dedup();
    let at = |entries: &Entries, size| entries.at(&collect(places.iter().map(|at| at / size))?);
    let values = apply(at(&left, sizes[0])?, at(&right, sizes[1])?)?;
    if values.rank() != 1 {
        return Ok(None);
    }
    let kind = result_kind(&element, &values)?;
    let mut is_kept = differing(&values, &element)?.atoms::<bool>()?.into_owned();
    if kind != Kind::Boolean {
        is_kept.iter_mut().zip(in_both).for_each(|(is_kept, in_both)| *is_kept |= in_both);
    }
    let (element, values) = (element.to_kind(kind)?, values.to_kind(kind)?);
    let result = Entries { shape: shape.into(), element, places, values };
    let longest = [x, y].into_iter().filter(|noun| noun.rank() == shape.len());
    let axes = longest.filter_map(Noun::as_sparse).next().unwrap_or(leader).axes.clone();
    result.keeping(&Noun::list(is_kept))?.with_axes(axes).map(Some)
}

fn result_kind(element: &Noun, values: &Noun) -> Result<Kind> {
    let kind = common_kind([element, values])?;
    if can_be_sparse(kind) { Ok(kind) } else { Err(unsuitable(kind)) }
}
