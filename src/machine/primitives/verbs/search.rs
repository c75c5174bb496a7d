//! Verbs that look for equal items.

use super::copy::{copy, keep_bits};
use super::join::raze;
use crate::array::{Convert, allocate, atom_count, build, extend, filled, list, map_cells};
use crate::error::{Argument, Error, Result};
use crate::kernels::groups::pick_items;
use crate::kernels::pattern::occurrences;
use crate::kernels::search::{End, SHORT_LIST, classify, first_items, locate, sieve_bits, without};
use crate::limits;
use crate::noun::{Kind, Noun};

/// `x i. y`: where each item-sized cell of `y` first stands in `x`, or else `# x`.
pub fn index_of(x: &Noun, y: &Noun) -> Result<Noun> {
    locate::<i64>(x, y, End::First, None)
}

/// `x i: y`: where each item-sized cell of `y` last stands in `x`, or else `# x`.
pub fn index_of_last(x: &Noun, y: &Noun) -> Result<Noun> {
    locate::<i64>(x, y, End::Last, None)
}

/// `x e. y`: whether each item-sized cell of `x` is an item of `y`.
pub fn member(x: &Noun, y: &Noun) -> Result<Noun> {
    locate::<bool>(y, x, End::First, None)
}

/// `e. y`: for each box, which items of the raze it holds.
pub fn raze_in(y: &Noun) -> Result<Noun> {
    if y.is_empty() {
        return Ok(Noun::new::<bool>(&[y.shape(), &[0]].concat(), Vec::new()));
    }
    let all = raze(y)?;
    map_cells(y, 0, &mut |atom| member(&all, atom.slice::<Noun>().map_or(&atom, |held| &held[0])))
}

/// `x -. y`: the items of `x` that are not cells of `y`.
pub fn less(x: &Noun, y: &Noun) -> Result<Noun> {
    if x.rank() == 1
        && let (Some(items), Some(unwanted)) = (x.slice::<i64>(), y.slice::<i64>())
        && items.len().max(unwanted.len()) <= SHORT_LIST
    {
        return keep_bits(without(items, unwanted), x);
    }
    if x.rank() == 1
        && y.len() == 1
        && let Some(kept) = all_but::<i64>(x, y).or_else(|| all_but::<u8>(x, y))
    {
        return kept;
    }
    let (frame, cell) = y.split_shape(x.item_shape().len());
    if !cell.iter().eq(x.item_shape()) || frame.contains(&0) {
        return x.items(0..x.tally());
    }
    // The result takes the type that the two share, unless an atom is taken from a list.
    let is_alike = |is: fn(Kind) -> bool| is(x.kind()) && is(y.kind());
    let is_widened = y.kind() > x.kind()
        && (y.rank() > 0 || x.rank() == 0)
        && (is_alike(Kind::is_numeric) || is_alike(Kind::is_text));
    let x = &if is_widened { x.to_kind(y.kind())? } else { x.clone() };
    let mut mask = match frame {
        [_] => member(x, y)?,
        _ => member(x, &y.run(0, &x.shape_with_tally(atom_count(frame)?))?)?,
    };
    if let Some(bits) = mask.slice_mut::<bool>() {
        bits.iter_mut().for_each(|bit| *bit = !*bit);
        return copy(&mask, x);
    }
    // An atom is its own only item.
    x.items(0..usize::from(!mask.is_true()?))
}

/// A list without one atom, if both are of this type, or the atom is a Boolean among integers.
#[inline(always)]
fn all_but<T: Convert + Copy + Eq>(x: &Noun, y: &Noun) -> Option<Result<Noun>> {
    let is_alike = x.kind() == y.kind() || (x.kind(), y.kind()) == (Kind::Integer, Kind::Boolean);
    let (atoms, unwanted) =
        (x.slice::<T>().filter(|_| is_alike)?, *y.read::<T>(&mut None)?.first()?);
    let count = atoms.iter().map(|&atom| usize::from(atom != unwanted)).sum();
    Some(build(&[count], |kept| {
        match atoms.len() - count {
            ..4 => atoms.split(|&atom| atom == unwanted).for_each(|run| extend(kept, run)),
            _ => {
                // Every atom is written, and one that is not kept is then overwritten.
                let (last, mut place) = (atoms.iter().rposition(|&atom| atom != unwanted), 0);
                kept.resize(count, unwanted);
                for &atom in &atoms[..last.map_or(0, |last| last + 1)] {
                    kept[place] = atom;
                    place += usize::from(atom != unwanted);
                }
            }
        }
        Ok(())
    }))
}

/// `~. y`: the items of `y` without repeats.
pub fn nub(y: &Noun) -> Result<Noun> {
    if let Some(bits) = sieve_bits(y) {
        return keep_bits(bits, y);
    }
    let firsts = first_items(y)?;
    pick_items(y, firsts.iter().map(|&first| first as usize))
}

/// `~: y`: which items are not repeats.
pub fn nub_sieve(y: &Noun) -> Result<Noun> {
    if let Some(bits) = sieve_bits(y) {
        return list((0..y.len()).map(|place| bits >> place & 1 == 1));
    }
    let mut sieve = filled(y.tally(), false)?;
    first_items(y)?.iter().for_each(|&first| sieve[first as usize] = true);
    Ok(Noun::list(sieve))
}

/// `= y`: for each item of the nub, which items equal it.
pub fn self_classify(y: &Noun) -> Result<Noun> {
    let classes = classify(y)?;
    let shape = [classes.firsts.len(), y.tally()];
    let mut table = allocate(atom_count(&shape)?)?;
    for class in 0..classes.firsts.len() as u32 {
        limits::poll()?;
        table.extend(classes.of.iter().map(|&other| other == class));
    }
    Ok(Noun::new(&shape, table))
}

/// `x E. y`: where the pattern `x` starts in `y`.
pub fn find_matches(x: &Noun, y: &Noun) -> Result<Noun> {
    let starts = match (x.rank(), y.rank()) {
        (0, 0 | 1) => occurrences(&x.items(0..1)?, &y.items(0..y.tally())?)?,
        (left, right) if left == right => occurrences(x, y)?,
        _ => {
            return Err(Error::rank(
                Argument::Left,
                "a pattern with the rank of the right argument",
            ));
        }
    };
    Ok(Noun::new(y.shape(), starts))
}
