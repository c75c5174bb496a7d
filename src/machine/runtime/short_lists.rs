//! The shortcut for short lists of integers, such as coordinates. For them, to choose a rule and
//! to set up a loop that vectorises would cost more than the work.

use super::atoms::on_scalars;
use crate::array::resolve_index;
use crate::noun::{Element, Kind, Noun, Scalar};
use crate::vocabulary::Primitive::{self, *};

const LONGEST: usize = 16;

/// Where Booleans are put to be read as integers. `0 1` and `1` are Booleans.
type Room = [i64; 4];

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
        Append => append(x, y),
        From => select(x, y),
        _ => None,
    }
}

/// `primitive/ y`
#[inline]
pub fn short_insert(primitive: Primitive, y: &Noun) -> Option<Noun> {
    let atoms = y.slice::<i64>().filter(|_| matches!(y.shape(), [..=LONGEST]))?;
    let (&last, others) = atoms.split_last()?;
    let step = |so_far, &atom| on_scalars(primitive, Scalar::Integer(atom), so_far);
    match primitive {
        Plus => others.iter().try_rfold(last, |sum, &atom| sum.checked_add(atom)).map(Noun::atom),
        _ => others.iter().try_rfold(Scalar::Integer(last), step).map(Noun::from),
    }
}

/// The atoms of an atom or of a short list that is not empty.
#[inline(always)]
fn short<'a>(noun: &'a Noun, room: &'a mut Room) -> Option<&'a [i64]> {
    if !matches!(noun.shape(), [] | [1..=LONGEST]) {
        return None;
    }
    noun.slice().or_else(|| {
        let bits = noun.slice::<bool>()?;
        let integers = room.get_mut(..bits.len())?;
        integers.iter_mut().zip(bits).for_each(|(integer, &bit)| *integer = bit.into());
        Some(&*integers)
    })
}

/// The atoms of both arguments, if a result that holds them is of integers.
#[inline(always)]
fn both<'a>(x: &'a Noun, y: &'a Noun, [left, right]: &'a mut [Room; 2]) -> Option<[&'a [i64]; 2]> {
    let atoms = [short(x, left)?, short(y, right)?];
    (x.kind() == Kind::Integer || y.kind() == Kind::Integer).then_some(atoms)
}

#[inline(always)]
fn residue(modulus: i64, y: i64) -> Option<i64> {
    on_scalars(Residue, modulus.into(), y.into())?.as_integer()
}

#[inline(never)]
fn pairs<R: Element>(
    x: &mut Noun,
    y: &mut Noun,
    rule: impl Fn(i64, i64) -> Option<R>,
) -> Option<Noun> {
    let mut rooms = Default::default();
    let [left, right] = both(x, y, &mut rooms)?;
    let (length, steps) = (left.len().max(right.len()), (x.rank(), y.rank()));
    if steps == (0, 0) || steps == (1, 1) && left.len() != right.len() {
        return None;
    }
    let mut results = Vec::with_capacity(length);
    for index in 0..length {
        results.push(rule(left[index * steps.0], right[index * steps.1])?);
    }
    // Either list has the shape of the result.
    Some(y.refill(results).or_else(|results| x.refill(results)).unwrap_or_else(Noun::list))
}

#[inline(never)]
fn append(x: &Noun, y: &Noun) -> Option<Noun> {
    let mut rooms = Default::default();
    let [left, right] = both(x, y, &mut rooms)?;
    let mut atoms = Vec::with_capacity(left.len() + right.len());
    atoms.extend(left.iter().chain(right));
    Some(Noun::list::<i64>(atoms))
}

#[inline(never)]
fn select(x: &Noun, y: &Noun) -> Option<Noun> {
    let (atoms, &[length], 1) = (y.slice::<i64>()?, y.shape(), x.rank()) else { return None };
    let mut room = Room::default();
    let indices = short(x, &mut room)?;
    let mut selected = Vec::with_capacity(indices.len());
    for &index in indices {
        selected.push(atoms[resolve_index(index, length).ok()?]);
    }
    Some(Noun::list(selected))
}
