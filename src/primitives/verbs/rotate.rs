//! Moving items along their axes. A `frame` is a number of leading axes to leave alone.

use smallvec::SmallVec;

use super::take::{left, with_axes};
use crate::array::{Piece, Splice, View, splice};
use crate::error::Result;
use crate::noun::Noun;

/// `|. y`
pub fn reverse(y: &Noun) -> Result<Noun> {
    reverse_within(y, 0)
}

pub fn reverse_within(y: &Noun, frame: usize) -> Result<Noun> {
    if y.rank() == frame { Ok(y.clone()) } else { View::of(y).reverse(frame).to_noun() }
}

/// `x |. y`
pub fn rotate(x: &Noun, y: &Noun) -> Result<Noun> {
    rotate_with(x, y, 0, None)
}

/// With a fill, what leaves one end does not come back at the other.
pub fn rotate_with(x: &Noun, y: &Noun, frame: usize, fill: Option<&Noun>) -> Result<Noun> {
    let amounts = if fill.is_some() { x.saturated_integers()? } else { x.atoms()? };
    let source = with_axes(y, frame, amounts.len())?;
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
