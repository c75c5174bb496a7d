//! Repeating each item some number of times, which may be none.

use std::borrow::Cow;

use bytemuck::Pod;

use super::select::from_within;
use crate::array::{
    allocate, atom_count, build, collect, common_kind, fill_atom, filled, list, pad, product,
};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::compress::{compress, compress_plain, count_ones, ones, places_of_ones};
use crate::kernels::gather::scatter;
use crate::limits;
use crate::noun::{Complex, Element, Kind, Noun, Shape, for_kind, joined};

/// `x # y`
pub fn copy(x: &Noun, y: &Noun) -> Result<Noun> {
    match (x.slice::<bool>(), x.slice::<i64>(), y.shape()) {
        (Some(mask), _, &[length @ ..=SHORT_LIST]) if mask.len() == length => keep_short(mask, y),
        (_, Some(counts), &[length @ ..=SHORT_LIST])
            if counts.len() == length && are_bits(counts) =>
        {
            keep_short(counts, y)
        }
        _ => copy_with(x, y, 0, None),
    }
}

const SHORT_LIST: usize = 64;

fn keep_short(mask: &[impl Copy + Into<i64>], y: &Noun) -> Result<Noun> {
    let bits = mask.iter().rfold(0, |bits, &bit| bits << 1 | bit.into() as u64);
    keep_bits(bits, y)
}

/// The atoms of a short list whose places have a 1 in this word.
pub fn keep_bits(bits: u64, y: &Noun) -> Result<Noun> {
    for_kind!(y.kind(), T => {
        let atoms = y.atoms::<T>()?;
        list(ones(bits).map(|place| Clone::clone(&atoms[place])))
    })
}

/// Copies the items of each cell of `y` after this many leading axes.
pub fn copy_with(x: &Noun, y: &Noun, frame: usize, fill: Option<&Noun>) -> Result<Noun> {
    let (outer, cell) = y.shape().split_at(frame);
    let (length, item) = cell.split_first().map_or((1, cell), |(&length, item)| (length, item));
    if x.rank() > 0 && !cell.is_empty() && x.len() != length {
        return Err(Cause::UnequalTallies { left: x.len(), right: length }.into());
    }
    if x.as_integer() == Some(1) && !cell.is_empty() {
        return Ok(y.clone());
    }
    let size = product(item);
    let shape = |tally| joined([outer, &[tally], item]);
    if x.len() == length
        && !y.is_empty()
        && let Some(mask) = &as_mask(x)?
    {
        let shape = shape(count_ones(mask));
        if *shape == *y.shape() {
            return Ok(y.clone());
        }
        // The mask is read once for many short rows.
        if frame > 0 && length <= SHORT_LIST && !cell.is_empty() {
            return from_within(&indices(&Noun::list(mask.to_vec()))?, y, frame);
        }
        let plain = keep_plain::<i64>(mask, y, &shape)
            .or_else(|| keep_plain::<f64>(mask, y, &shape))
            .or_else(|| keep_plain::<u8>(mask, y, &shape));
        if let Some(kept) = plain {
            return kept;
        }
        return for_kind!(y.kind(), T => build::<T>(&shape, |output| {
            y.atoms()?.chunks(length * size).for_each(|cell| compress(output, mask, cell, size));
            Ok(())
        }));
    }
    let counts = Counts::new(x, cell.is_empty())?;
    let shape = shape(counts.total().saturating_mul(if x.rank() == 0 { length } else { 1 }));
    let fill = fill.filter(|_| !counts.fills.is_empty());
    let (kind, count) = (common_kind([y].into_iter().chain(fill))?, atom_count(&shape)?);
    if count == 0 {
        return Noun::of_fill(kind, &shape);
    }
    for_kind!(kind, T => {
        let (mut output, fill) = (allocate::<T>(count)?, fill_atom(fill)?);
        for cell in y.atoms()?.chunks(length * size) {
            counts.repeat(&mut output, cell, size, &fill)?;
        }
        Ok(Noun::new(&shape, output))
    })
}

fn keep_plain<T: Element + Pod>(mask: &[bool], y: &Noun, shape: &[usize]) -> Option<Result<Noun>> {
    let (atoms, &[count]) = (y.slice::<T>()?, shape) else { return None };
    Some(build(shape, |output| {
        compress_plain(output, mask, atoms, count);
        Ok(())
    }))
}

/// Whether counts are all 0 or 1, as those of `2 | y` are.
#[inline(always)]
fn are_bits(counts: &[i64]) -> bool {
    counts.iter().fold(0, |bits, count| bits | count) & !1 == 0
}

#[inline]
fn as_mask(counts: &Noun) -> Result<Option<Cow<'_, [bool]>>> {
    Ok(match counts.slice::<i64>() {
        Some(counts) if are_bits(counts) => {
            Some(collect(counts.iter().map(|&count| count == 1))?.into())
        }
        _ => counts.slice().map(Cow::Borrowed),
    })
}

/// How often each item is copied, and how many items of fill follow, which a complex count gives
/// as its imaginary part.
struct Counts<'a> {
    copies: Cow<'a, [i64]>,
    /// Empty if the counts are real.
    fills: Vec<i64>,
}

impl<'a> Counts<'a> {
    fn new(x: &'a Noun, is_for_atom: bool) -> Result<Counts<'a>> {
        let Some(counts) = x.slice::<Complex>() else {
            let mut copies = natural(x, Argument::Left)?;
            if is_for_atom && copies.len() != 1 {
                copies = vec![sum(&copies).min(i64::MAX as usize) as i64].into();
            }
            return Ok(Counts { copies, fills: Vec::new() });
        };
        let parts = |part: fn(&Complex) -> f64| -> Result<Vec<i64>> {
            let parts = Noun::list(collect(counts.iter().map(part))?);
            Ok(natural(&parts, Argument::Left)?.into_owned())
        };
        Ok(Counts { copies: parts(|count| count.re)?.into(), fills: parts(|count| count.im)? })
    }

    fn total(&self) -> usize {
        sum(&self.copies).saturating_add(sum(&self.fills))
    }

    /// One count serves for all the items, and one item for all the counts.
    fn repeat<T: Clone>(
        &self,
        output: &mut Vec<T>,
        cell: &[T],
        size: usize,
        fill: &T,
    ) -> Result<()> {
        if size == 1 && self.fills.is_empty() && self.copies.len() == cell.len() {
            for (atom, &count) in cell.iter().zip(self.copies.iter()) {
                pad(output, count as usize, atom)?;
            }
            return Ok(());
        }
        let turns = self.copies.len().max(cell.len() / size);
        let counts = (0..self.copies.len()).cycle();
        for (item, count) in cell.chunks(size).cycle().zip(counts).take(turns) {
            limits::poll()?;
            match item {
                [atom] => pad(output, self.copies[count] as usize, atom)?,
                _ => (0..self.copies[count])
                    .try_for_each(|_| limits::poll().map(|()| output.extend_from_slice(item)))?,
            }
            if let Some(&fills) = self.fills.get(count) {
                pad(output, fills as usize * size, fill)?;
            }
        }
        Ok(())
    }
}

fn natural(counts: &Noun, argument: Argument) -> Result<Cow<'_, [i64]>> {
    let counts = counts.atoms::<i64>()?;
    if counts.iter().fold(0, |signs, count| signs | count) < 0 {
        return Err(Error::domain(argument, "counts, none of them negative"));
    }
    Ok(counts)
}

fn sum(counts: &[i64]) -> usize {
    counts.iter().fold(0, |sum, &count| sum.saturating_add(count as usize))
}

/// `I. y`: each index, as many times as `y` says.
pub fn indices(y: &Noun) -> Result<Noun> {
    if let Some(mask) = y.slice::<bool>() {
        let count = count_ones(mask);
        return build(&[count], |places| {
            places_of_ones(places, mask, count);
            Ok(())
        });
    }
    if y.kind() == Kind::Complex {
        return copy(y, &Noun::list(collect((0..y.len()).map(|place| place as i64))?));
    }
    let counts = natural(y, Argument::Right)?;
    let mut places = allocate(sum(&counts))?;
    for (place, &count) in (0_i64..).zip(counts.iter()) {
        places.extend(std::iter::repeat_n(place, count as usize));
    }
    Ok(Noun::list(places))
}

/// `x #^:_1 y`: the items of `y` where `x` has 1s, and fill where it has 0s.
pub fn expand(x: &Noun, y: &Noun, fill: Option<&Noun>) -> Result<Noun> {
    if x.rank() > 1 {
        return Err(Error::rank(Argument::Left, "a list of 0s and 1s"));
    }
    let mask = x.atoms::<bool>()?;
    if y.rank() > 0 && count_ones(&mask) != y.tally() {
        return Err(Error::length(Argument::Left, "a list with a 1 for each item of y"));
    }
    let is_atom = x.rank() == 0 && y.rank() == 0;
    let shape = if is_atom { Shape::new() } else { y.shape_with_tally(mask.len()) };
    let size = y.item_size();
    for_kind!(common_kind([y].into_iter().chain(fill))?, T => {
        let mut output = filled(atom_count(&shape)?, fill_atom::<T>(fill)?)?;
        if y.rank() == 1 && !y.is_empty() && !y.kind().is_exact() {
            let mut places = allocate(y.len())?;
            places_of_ones(&mut places, &mask, y.len());
            scatter(&mut output, &places, &y.atoms()?, 1);
            return Ok(Noun::new(&shape, output));
        }
        let places = output.chunks_mut(size.max(1)).zip(mask.iter()).filter(|(_, bit)| **bit);
        for ((place, _), item) in places.zip(y.atoms()?.chunks(size.max(1)).cycle()) {
            limits::poll()?;
            place.clone_from_slice(item);
        }
        Ok(Noun::new(&shape, output))
    })
}
