//! Moving items along their axes. A `frame` is a number of leading axes to leave alone.

use multiversion::multiversion;
use smallvec::SmallVec;

use super::take::{left, with_axes};
use crate::array::{Convert, Piece, Splice, View, build, extend, product, splice};
use crate::error::Result;
use crate::noun::{Element, Noun, for_kind};

/// `|. y`
pub fn reverse(y: &Noun) -> Result<Noun> {
    reverse_within(y, 0)
}

/// The same, in the buffer of `y` if nothing else can see that.
pub fn reverse_own(mut y: Noun) -> Result<Noun> {
    if reverse_in_place(&mut y, 0) { Ok(y) } else { reverse(&y) }
}

/// Says whether it could.
pub fn reverse_in_place(y: &mut Noun, frame: usize) -> bool {
    let Some((&items, item)) = y.shape()[frame..].split_first() else { return false };
    let size = product(item);
    let mut attempt = || {
        swap_items::<i64>(y, items, size)
            .or_else(|| swap_items::<f64>(y, items, size))
            .or_else(|| swap_items::<Noun>(y, items, size))
    };
    items.saturating_mul(size) > 0 && attempt().is_some()
}

#[multiversion(targets("x86_64+avx2"))]
fn swap_items<T: Element>(y: &mut Noun, items: usize, size: usize) -> Option<()> {
    for cell in y.slice_mut::<T>()?.chunks_exact_mut(items * size) {
        if size == 1 {
            cell.reverse();
            continue;
        }
        let (front, back) = cell.split_at_mut(items / 2 * size);
        for (one, other) in front.chunks_exact_mut(size).zip(back.rchunks_exact_mut(size)) {
            one.swap_with_slice(other);
        }
    }
    Some(())
}

pub fn reverse_within(y: &Noun, frame: usize) -> Result<Noun> {
    match y.shape()[frame..] {
        [] => Ok(y.clone()),
        // Making a view would cost more than reversing short rows.
        [length @ (1..)] => for_kind!(y.kind(), T => reverse_rows::<T>(y, length)),
        _ => View::of(y).reverse(frame).to_noun(),
    }
}

#[inline(never)]
fn reverse_rows<T: Convert>(y: &Noun, length: usize) -> Result<Noun> {
    let atoms = y.atoms::<T>()?;
    build(y.shape(), |output| {
        match y.rank() {
            1 => output.extend(atoms.iter().rev().cloned()),
            _ => atoms.chunks(length).for_each(|row| output.extend(row.iter().rev().cloned())),
        }
        Ok(())
    })
}

/// `x |. y`
pub fn rotate(x: &Noun, y: &Noun) -> Result<Noun> {
    if x.rank() == 0 && !y.is_empty() { rotate_each(x, y) } else { rotate_with(x, y, 0, None) }
}

/// With a fill, what leaves one end does not come back at the other.
pub fn rotate_with(x: &Noun, y: &Noun, frame: usize, fill: Option<&Noun>) -> Result<Noun> {
    let amounts = x.atoms::<i64>()?;
    let source = with_axes(y, frame, amounts.len())?;
    // An atom keeps the axes that several amounts give it.
    let y = if amounts.len() > 1 { &source } else { y };
    if y.is_empty() || amounts.iter().all(|&amount| amount == 0) {
        return Ok(y.clone());
    }
    let pieces = |(&amount, &length): (&i64, &usize)| {
        if fill.is_none() {
            let first = turn(amount, length);
            return [Piece::Keep(first..length), Piece::Keep(0..first)];
        }
        let kept = left(amount, length);
        let (gap, kept) = (Piece::Fill(length - kept.len()), Piece::Keep(kept));
        if amount < 0 { [gap, kept] } else { [kept, gap] }
    };
    let axes: SmallVec<[Splice; 2]> =
        amounts.iter().zip(&source.shape()[frame..]).map(pieces).collect();
    splice(&source, frame, &axes, fill)?.reshaped(y.shape())
}

/// The place of the item that a rotation brings to the front.
#[inline]
pub fn turn(amount: i64, length: usize) -> usize {
    amount.rem_euclid(length.max(1) as i64) as usize
}

/// Rotates each cell of `y` by its own amount. `x` has the shape of the frame, and `y` has atoms.
pub fn rotate_each(x: &Noun, y: &Noun) -> Result<Noun> {
    let amounts = x.atoms::<i64>()?;
    let Some((&length, item)) = y.shape()[x.rank()..].split_first() else { return Ok(y.clone()) };
    let size = product(item);
    for_kind!(y.kind(), T => build::<T>(y.shape(), |output| {
        for (cell, &amount) in y.atoms::<T>()?.chunks(length * size).zip(amounts.iter()) {
            let (back, front) = cell.split_at(turn(amount, length) * size);
            extend(output, front);
            extend(output, back);
        }
        Ok(())
    }))
}
