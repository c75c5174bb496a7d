//! The shortcut for short lists of integers, such as coordinates. For them, to choose a rule and
//! to set up a loop that vectorises would cost more than the work.

use crate::array::resolve_index;
use crate::noun::{Element, Noun, Scalar};
use crate::runtime::atoms::on_scalars;
use crate::vocabulary::Primitive::{self, *};

const LONGEST: usize = 16;

/// A primitive's dyad. An argument that nothing else can see may become the result.
#[inline(always)]
pub(super) fn short_dyad(primitive: Primitive, x: &mut Noun, y: &mut Noun) -> Option<Noun> {
    match primitive {
        Plus => pairs(x, y, i64::checked_add),
        Minus => pairs(x, y, i64::checked_sub),
        Times => pairs(x, y, i64::checked_mul),
        Residue => pairs(x, y, residue),
        Lesser => pairs(x, y, |x, y| Some(x.min(y))),
        Larger => pairs(x, y, |x, y| Some(x.max(y))),
        Equal => pairs(x, y, |x, y| Some(x == y)),
        Less => pairs(x, y, |x, y| Some(x < y)),
        Greater => pairs(x, y, |x, y| Some(x > y)),
        From => select(short(x)?, y),
        _ => None,
    }
}

/// `primitive/ y`
#[inline]
pub fn short_insert(primitive: Primitive, y: &Noun) -> Option<Noun> {
    let (&last, others) = short(y)?.split_last()?;
    let step = |so_far, &atom| on_scalars(primitive, Scalar::Integer(atom), so_far);
    match primitive {
        Plus => others.iter().try_rfold(last, |sum, &atom| sum.checked_add(atom)).map(Noun::atom),
        _ => others.iter().try_rfold(Scalar::Integer(last), step).map(Noun::from),
    }
}

#[inline(always)]
fn short(noun: &Noun) -> Option<&[i64]> {
    noun.slice().filter(|_| matches!(noun.shape(), [1..=LONGEST]))
}

#[inline(always)]
fn residue(modulus: i64, y: i64) -> Option<i64> {
    on_scalars(Residue, modulus.into(), y.into())?.as_integer()
}

#[inline(never)]
fn pairs<R: Element + Copy + Default>(
    x: &mut Noun,
    y: &mut Noun,
    rule: impl Fn(i64, i64) -> Option<R>,
) -> Option<Noun> {
    let (left, right) = (x.as_integer(), y.as_integer());
    let left = left.as_ref().map(std::slice::from_ref).or_else(|| short(x))?;
    let right = right.as_ref().map(std::slice::from_ref).or_else(|| short(y))?;
    let length = left.len().max(right.len());
    let steps = (x.rank(), y.rank());
    if steps == (0, 0) || steps == (1, 1) && left.len() != right.len() {
        return None;
    }
    let mut results = Vec::with_capacity(length);
    for index in 0..length {
        results.push(rule(left[index * steps.0], right[index * steps.1])?);
    }
    // Either list has the shape of the result.
    match y.refill(results).or_else(|results| x.refill(results)) {
        Ok(result) => Some(result),
        Err(results) => Some(Noun::list(results)),
    }
}

#[inline(never)]
fn select(indices: &[i64], y: &Noun) -> Option<Noun> {
    let (atoms, &[length]) = (y.slice::<i64>()?, y.shape()) else { return None };
    let mut selected = Vec::with_capacity(indices.len());
    for &index in indices {
        selected.push(atoms[resolve_index(index, length).ok()?]);
    }
    Some(Noun::list(selected))
}
