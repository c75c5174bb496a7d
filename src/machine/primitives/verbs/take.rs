//! Keeping or losing the ends of axes. A `frame` is a number of leading axes to leave alone.

use std::ops::Range;

use smallvec::SmallVec;

use crate::array::{Piece, Splice, View, atom_count, build, common_kind, extend, pad, splice};
use crate::error::{Argument, Error, Result};
use crate::noun::{Element, Noun, Shape, for_kind, joined};

/// `{. y`
pub fn head(y: &Noun) -> Result<Noun> {
    end_item(y, 0, None)
}

/// `{: y`
pub fn tail(y: &Noun) -> Result<Noun> {
    end_item(y, y.tally().saturating_sub(1), None)
}

/// The item at one end, or an item of fill if there is none.
#[inline]
pub fn end_item(y: &Noun, place: usize, fill: Option<&Noun>) -> Result<Noun> {
    match y.tally() {
        0 => take_with(&Noun::count(1), y, 0, fill)?.reshaped(y.item_shape()),
        _ if y.rank() == 0 => Ok(y.clone()),
        _ if y.rank() == 1 => y.atom_at(place),
        _ => y.part(place * y.item_size(), y.item_shape()),
    }
}

/// `}. y`
pub fn behead(y: &Noun) -> Result<Noun> {
    items(y, y.tally().min(1)..y.tally())
}

/// `}: y`
pub fn curtail(y: &Noun) -> Result<Noun> {
    items(y, 0..y.tally().saturating_sub(1))
}

#[inline]
fn items(y: &Noun, range: Range<usize>) -> Result<Noun> {
    if y.rank() == 1 {
        return y.part(range.start, &[range.len()]);
    }
    y.part(range.start.saturating_mul(y.item_size()), &y.shape_with_tally(range.len()))
}

/// `x {. y`
pub fn take(x: &Noun, y: &Noun) -> Result<Noun> {
    match x.as_integer() {
        Some(count) if count.unsigned_abs() <= y.tally() as u64 => {
            items(y, taken(count, y.tally()))
        }
        Some(count) if y.rank() <= 1 => for_kind!(y.kind(), T => overtake::<T>(count, &y.atoms()?)),
        _ => take_with(x, y, 0, None),
    }
}

fn overtake<T: Element>(count: i64, atoms: &[T]) -> Result<Noun> {
    let (length, fill) = (atom_count(&[count.unsigned_abs() as usize])?, T::fill());
    build(&[length], |output| {
        pad(output, if count < 0 { length - atoms.len() } else { 0 }, &fill)?;
        extend(output, atoms);
        pad(output, length - output.len(), &fill)
    })
}

pub fn take_with(x: &Noun, y: &Noun, frame: usize, fill: Option<&Noun>) -> Result<Noun> {
    if let (Some(count), &[length], 1.., None) = (x.as_integer(), &y.shape()[frame..], frame, fill)
        && count.unsigned_abs() <= length as u64
        && !y.is_empty()
    {
        return columns(y, taken(count, length));
    }
    let y = with_axes(y, frame, x.len())?;
    let counts = counts(x, &y.shape()[frame..])?;
    let axes = || counts.iter().copied().zip(y.shape()[frame..].iter().copied());
    if axes().all(|(count, length)| count.unsigned_abs() <= length as u64) {
        let corner = crop(&y, frame, axes().map(|(count, length)| taken(count, length)))?;
        return corner.to_kind(common_kind([&y].into_iter().chain(fill))?);
    }
    let pieces = |(count, length): (i64, usize)| {
        let extra = Piece::Fill((count.unsigned_abs() as usize).saturating_sub(length));
        let kept = Piece::Keep(taken(count, length));
        if count < 0 { [extra, kept] } else { [kept, extra] }
    };
    splice(&y, frame, &axes().map(pieces).collect::<SmallVec<[Splice; 2]>>(), fill)
}

/// How much of each axis `x` names. An infinity names all of it.
pub fn counts(x: &Noun, shape: &[usize]) -> Result<SmallVec<[i64; 3]>> {
    if let Ok(counts) = x.atoms::<i64>() {
        return Ok(SmallVec::from_slice(&counts));
    }
    let count = |(&count, &length): (&f64, &usize)| match count.is_infinite() {
        true => Ok(length as i64),
        false if x.kind().is_exact() => Ok(Noun::atom(count).saturated_integers()?[0]),
        false => Noun::atom(count).integer(),
    };
    x.atoms::<f64>()?.iter().zip(shape).map(count).collect()
}

/// `x }. y`
pub fn drop(x: &Noun, y: &Noun) -> Result<Noun> {
    match x.as_integer() {
        Some(count) => items(y, left(count, y.tally())),
        None => drop_within(x, y, 0),
    }
}

pub fn drop_within(x: &Noun, y: &Noun, frame: usize) -> Result<Noun> {
    if let (Some(count), &[length], 1.., false) =
        (x.as_integer(), &y.shape()[frame..], frame, y.is_empty())
    {
        return columns(y, left(count, length));
    }
    let y = with_axes(y, frame, x.len())?;
    let counts = counts(x, &y.shape()[frame..])?;
    crop(&y, frame, counts.iter().zip(&y.shape()[frame..]).map(|(&n, &length)| left(n, length)))
}

/// The places on an axis that taking this many keeps.
#[inline]
pub fn taken(count: i64, length: usize) -> Range<usize> {
    let size = length.min(count.unsigned_abs() as usize);
    if count < 0 { length - size..length } else { 0..size }
}

/// The places on an axis that dropping this many leaves.
#[inline]
pub fn left(count: i64, length: usize) -> Range<usize> {
    let dropped = taken(count, length);
    if count < 0 { 0..dropped.start } else { dropped.end..length }
}

/// A run of each row of an array that has atoms.
fn columns(y: &Noun, run: Range<usize>) -> Result<Noun> {
    let (frame, row) = y.split_shape(1);
    for_kind!(y.kind(), T => build::<T>(&joined([frame, &[run.len()]]), |atoms| {
        y.atoms()?.chunks_exact(row[0]).for_each(|row| extend(atoms, &row[run.clone()]));
        Ok(())
    }))
}

fn crop(y: &Noun, frame: usize, ranges: impl Iterator<Item = Range<usize>>) -> Result<Noun> {
    (frame..).zip(ranges).fold(View::of(y), |view, (axis, range)| view.crop(axis, range)).to_noun()
}

/// `y` with at least this many axes after its frame. An atom gets as many as are needed.
pub fn with_axes(y: &Noun, frame: usize, axes: usize) -> Result<Noun> {
    if y.rank() == frame {
        let shape: Shape = y.shape().iter().copied().chain(std::iter::repeat_n(1, axes)).collect();
        return y.clone().reshaped(&shape);
    }
    if axes > y.rank() - frame {
        return Err(Error::length(Argument::Left, "at most one number for each axis of y"));
    }
    Ok(y.clone())
}
