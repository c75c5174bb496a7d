//! Verbs that work atom by atom. They are applied to the stored values, and once to the element.

use super::entries::{Entries, can_be_sparse, differing, spread, union, unsuitable};
use super::parts::compacted;
use crate::array::{agree, collect, common_kind, product};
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

/// Applies a function of pairs of atoms to two arrays, of which one at least is sparse. The result
/// stores the places that either does, unless it is Boolean or `is_product`: then it is compacted.
pub fn zip(
    x: &Noun,
    y: &Noun,
    is_product: bool,
    apply: &mut dyn FnMut(Noun, Noun) -> Result<Noun>,
) -> Result<Option<Noun>> {
    if x.rank() == 0 {
        return map(y, &mut |y| apply(x.clone(), y));
    }
    if y.rank() == 0 {
        return map(x, &mut |x| apply(x, y.clone()));
    }
    let shape = agree(x.shape(), y.shape())?;
    if !(can_be_sparse(x.kind()) && can_be_sparse(y.kind())) {
        return Ok(None);
    }
    let (left, right) = (Entries::of(x)?, Entries::of(y)?);
    let element = apply(left.element.clone(), right.element.clone())?;
    if element.rank() > 0 {
        return Ok(None);
    }
    // An atom of the argument of lower rank meets a whole cell of the other. If such atoms change
    // nothing where the other stores nothing, they need not be spread over their cells.
    let sizes = [x, y].map(|noun| product(&shape[noun.rank()..]));
    let is_idle = |alone: Noun| -> Result<bool> {
        Ok(!differing(&alone, &element)?.atoms::<bool>()?.contains(&true))
    };
    let places = if sizes[0] > 1 && is_idle(apply(left.values.clone(), right.element.clone())?)? {
        right.places.clone()
    } else if sizes[1] > 1 && is_idle(apply(left.element.clone(), right.values.clone())?)? {
        left.places.clone()
    } else {
        union(&spread(&left.places, sizes[0])?, &spread(&right.places, sizes[1])?)?
    };
    let at = |entries: &Entries, size| entries.at(&collect(places.iter().map(|at| at / size))?);
    let values = apply(at(&left, sizes[0])?, at(&right, sizes[1])?)?;
    if values.rank() != 1 {
        return Ok(None);
    }
    let kind = result_kind(&element, &values)?;
    let (element, values) = (element.to_kind(kind)?, values.to_kind(kind)?);
    let result = Entries { shape: shape.into(), element, places, values };
    let result = if is_product || kind == Kind::Boolean { result.compacted()? } else { result };
    let [left, right] = [x, y].map(|noun| noun.as_sparse().map_or(&[][..], |parts| &parts.axes));
    result.with_axes(union(left, right)?).map(Some)
}

fn result_kind(element: &Noun, values: &Noun) -> Result<Kind> {
    let kind = common_kind([element, values])?;
    if can_be_sparse(kind) { Ok(kind) } else { Err(unsuitable(kind)) }
}
