//! J's total order, which takes no account of tolerance.

use std::cmp::Ordering;

use crate::array::{Convert, allocate, atom_count, pad_into};
use crate::error::Result;
use crate::limits;
use crate::noun::{Complex, Extended, Kind, Noun, Rational, Shape, Symbol, for_kind};

/// A type of atom that has a place in J's total order.
pub trait Ordered: Convert {
    fn compare(&self, other: &Self) -> Result<Ordering>;
}

macro_rules! ordered_as_in_rust {
    ($($type:ty),*) => {
        $(impl Ordered for $type {
            #[inline(always)]
            fn compare(&self, other: &Self) -> Result<Ordering> {
                Ok(self.cmp(other))
            }
        })*
    };
}

ordered_as_in_rust!(bool, u8, u16, u32, i64, Extended, Rational, Symbol);

/// An integer that sorts as the float does, with the two zeros alike and `_.` last.
#[inline(always)]
pub fn ordinal(float: f64) -> i64 {
    let bits = (float + 0.0).to_bits() as i64;
    if float.is_nan() { i64::MAX } else { bits ^ (bits >> 63 & i64::MAX) }
}

impl Ordered for f64 {
    #[inline(always)]
    fn compare(&self, other: &f64) -> Result<Ordering> {
        Ok(ordinal(*self).cmp(&ordinal(*other)))
    }
}

impl Ordered for Complex {
    #[inline]
    fn compare(&self, other: &Complex) -> Result<Ordering> {
        compare_runs(&[self.re, self.im], &[other.re, other.im])
    }
}

/// The contents of boxes go by their family of types, then by rank, then as in a dictionary.
impl Ordered for Noun {
    fn compare(&self, other: &Noun) -> Result<Ordering> {
        if let (Some(one @ [_, ..]), Some(another @ [_, ..])) = (self.slice::<u8>(), other.slice())
            && (self.rank(), other.rank()) == (1, 1)
        {
            return Ok(compare_runs(one, another)?.then(one.len().cmp(&another.len())));
        }
        let order = (family(self), self.rank()).cmp(&(family(other), other.rank()));
        if order.is_ne() || self.is(other) {
            return Ok(order);
        }
        limits::descend()?;
        limits::poll()?;
        let kind = if self.is_empty() { other.kind() } else { self.kind() };
        let kind = kind.join(other.kind()).unwrap_or(kind);
        for_kind!(kind, T => compare_contents::<T>(self, other))
    }
}

/// Empty arrays go with numbers.
fn family(noun: &Noun) -> u8 {
    match noun.kind() {
        kind if kind.is_numeric() || noun.is_empty() => 0,
        Kind::Symbol => 1,
        Kind::Boxed => 3,
        _ => 2,
    }
}

fn compare_contents<T: Ordered>(one: &Noun, other: &Noun) -> Result<Ordering> {
    let order = if one.item_shape().iter().eq(other.item_shape()) {
        compare_runs::<T>(&one.atoms()?, &other.atoms()?)?
    } else {
        // Items of different shapes are compared as if padded to the same.
        let lengths = one.item_shape().iter().zip(other.item_shape());
        let mut shape: Shape = lengths.map(|(one, other)| *one.max(other)).collect();
        shape.insert(0, one.tally().min(other.tally()));
        compare_runs::<T>(&padded(one, &shape)?, &padded(other, &shape)?)?
    };
    Ok(order.then_with(|| one.shape().iter().rev().cmp(other.shape().iter().rev())))
}

fn padded<T: Convert>(noun: &Noun, shape: &[usize]) -> Result<Vec<T>> {
    let items = noun.items(0..shape[0])?;
    let mut atoms = allocate(atom_count(shape)?)?;
    pad_into(&mut atoms, &items.atoms::<T>()?, items.shape(), shape, &T::fill())?;
    Ok(atoms)
}

/// The order of the first atoms that differ, as far as both runs go.
#[inline(always)]
pub fn compare_runs<T: Ordered>(one: &[T], other: &[T]) -> Result<Ordering> {
    for (one, other) in one.iter().zip(other) {
        let order = one.compare(other)?;
        if order.is_ne() {
            return Ok(order);
        }
    }
    Ok(Ordering::Equal)
}
