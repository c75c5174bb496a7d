//! Hashing that respects tolerance.
//!
//! Tolerantly equal floats cannot always share a hash. But floats that are close have bit patterns
//! that are close, and so a weighted sum of the bit patterns in an item is close to that of any
//! equal item. The sum is rounded to a bucket much wider than that distance; an equal item is then
//! in the same bucket or, if the sum is near an edge, in its neighbour.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::items::first_where;
use crate::array::{Convert, Tolerance, matches};
use crate::error::Result;
use crate::limits;
use crate::noun::{Complex, Element, Extended, Kind, Noun, Rational, Symbol};

/// The hash that an item is filed under, and the same or another that an equal item may be under.
#[derive(Clone, Copy)]
pub struct Hashes {
    pub home: u32,
    pub neighbour: u32,
}

impl Hashes {
    #[inline(always)]
    pub fn exact(word: u64) -> Hashes {
        Hashes { home: scramble(word), neighbour: scramble(word) }
    }

    /// The hashes of an item whose equals are within `slack` of `place`.
    #[inline(always)]
    pub fn around(seed: u64, place: u128, slack: u128) -> Hashes {
        let width = (slack | 1).ilog2() + 5;
        // Round numbers, which are common, fall in the middle of a bucket.
        let place = place.wrapping_add(1 << (width - 1));
        let bucket = |place: u128| (place >> width) as u64;
        let home = bucket(place);
        let other = bucket(place.wrapping_sub(slack)) ^ bucket(place.wrapping_add(slack)) ^ home;
        Hashes { home: scramble(seed ^ home), neighbour: scramble(seed ^ other) }
    }

    /// The same for a place that is one word.
    #[inline(always)]
    pub fn around_word(place: u64, slack: u64) -> Hashes {
        let width = (slack | 1).ilog2() + 5;
        let bucket = |step: u64| place.wrapping_add(step).wrapping_add(1 << (width - 1)) >> width;
        let other = bucket(slack.wrapping_neg()) ^ bucket(slack) ^ bucket(0);
        Hashes { home: scramble(bucket(0)), neighbour: scramble(other) }
    }
}

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
fn scramble(word: u64) -> u32 {
    let mixed = word.wrapping_mul(ODD);
    ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> 32) as u32
}

/// The bits of a float, with both zeros as one, and all that are not numbers as another.
#[inline(always)]
pub fn bits(float: f64) -> u64 {
    if float.is_nan() { 1 << 63 } else { (float + 0.0).to_bits() }
}

/// How far apart the bit patterns of two equal floats can be.
#[inline]
pub fn reach(tolerance: Tolerance) -> u64 {
    (tolerance.0 * (1_u64 << 53) as f64) as u64 + 2
}

const WEIGHT_BITS: u32 = 21;

/// What is known of an item so far.
pub struct Fingerprint {
    exact: FxHasher,
    /// Without a tolerance there are no floats about, and numbers are hashed exactly.
    tolerance: Option<Tolerance>,
    place: u128,
    numbers: u64,
}

impl Fingerprint {
    #[inline]
    pub fn new(tolerance: Option<Tolerance>) -> Fingerprint {
        Fingerprint { exact: FxHasher::default(), tolerance, place: 0, numbers: 0 }
    }

    #[inline]
    pub fn hashes(&self) -> Hashes {
        let seed = self.exact.finish();
        let Some(tolerance) = self.tolerance else { return Hashes::exact(seed) };
        let slack = u128::from(self.numbers) * u128::from(reach(tolerance));
        Hashes::around(seed, self.place, slack << (WEIGHT_BITS + 3))
    }

    /// A number counts by its size and its direction, which both move little within tolerance.
    #[inline(always)]
    fn add_number(&mut self, number: Complex) {
        const UNIT: f64 = (1_u64 << 52) as f64;
        self.numbers += 1;
        let size = number.re.abs().max(number.im.abs());
        if number.is_nan() || size.is_infinite() {
            return;
        }
        let mixed = self.numbers.wrapping_mul(ODD);
        let weights = (mixed ^ mixed >> 32).wrapping_mul(ODD);
        let term = |coordinate: i64, axis: u32| {
            let weight = (weights >> (axis * WEIGHT_BITS)) as i64 & ((1 << WEIGHT_BITS) - 1);
            i128::from(coordinate) * i128::from(weight)
        };
        let direction = match number.im == 0.0 {
            true => term((i64::from(number.re > 0.0) - i64::from(number.re < 0.0)) << 52, 1),
            false => {
                term((number.re / size * UNIT) as i64, 1)
                    + term((number.im / size * UNIT) as i64, 0)
            }
        };
        self.place = self.place.wrapping_add_signed(term(size.to_bits() as i64, 2) + direction);
    }

    fn add_all<T: Searchable>(&mut self, noun: &Noun) -> Result<()> {
        noun.atoms::<T>()?.iter().try_for_each(|atom| atom.mark(self))
    }
}

/// An atom that cannot be compared by its bytes alone.
pub trait Searchable: Convert {
    fn equals(&self, other: &Self, tolerance: Tolerance) -> Result<bool>;

    fn mark(&self, fingerprint: &mut Fingerprint) -> Result<()>;

    /// Marks a whole item, which is to be compared only with others of this type.
    #[inline(always)]
    fn mark_item(item: &[Self], fingerprint: &mut Fingerprint) -> Result<()> {
        item.iter().try_for_each(|atom| atom.mark(fingerprint))
    }

    /// The place of the first atom that equals this one.
    fn first_in(&self, atoms: &[Self], tolerance: Tolerance) -> Result<Option<usize>> {
        first_where(0..atoms.len(), |place| atoms[place].equals(self, tolerance))
    }
}

impl Searchable for f64 {
    #[inline(always)]
    fn equals(&self, other: &f64, tolerance: Tolerance) -> Result<bool> {
        Ok(tolerance.equal(*self, *other) | (self.is_nan() & other.is_nan()))
    }

    #[inline]
    fn mark(&self, fingerprint: &mut Fingerprint) -> Result<()> {
        Complex::from(self).mark(fingerprint)
    }

    /// With no complex numbers about, the sign is all the direction that there is.
    #[inline(always)]
    fn mark_item(item: &[f64], fingerprint: &mut Fingerprint) -> Result<()> {
        let mut weights = ODD;
        for &float in item {
            weights = weights.wrapping_mul(ODD);
            let weight = weights >> (64 - WEIGHT_BITS) | 1;
            fingerprint.place =
                fingerprint.place.wrapping_add(u128::from(bits(float)) * u128::from(weight));
        }
        fingerprint.numbers = item.len() as u64;
        Ok(())
    }
}

impl Searchable for Complex {
    fn equals(&self, other: &Complex, tolerance: Tolerance) -> Result<bool> {
        Ok(tolerance.equal_complex(*self, *other) || self.is_nan() && other.is_nan())
    }

    #[inline]
    fn mark(&self, fingerprint: &mut Fingerprint) -> Result<()> {
        fingerprint.add_number(*self);
        Ok(())
    }
}

impl Searchable for Extended {
    fn equals(&self, other: &Extended, _: Tolerance) -> Result<bool> {
        Ok(self == other)
    }

    /// Whole numbers hash alike in every exact type.
    fn mark(&self, fingerprint: &mut Fingerprint) -> Result<()> {
        match i64::try_from(self) {
            Ok(small) => fingerprint.exact.write_i64(small),
            Err(_) => self.hash(&mut fingerprint.exact),
        }
        Ok(())
    }
}

impl Searchable for Rational {
    fn equals(&self, other: &Rational, _: Tolerance) -> Result<bool> {
        Ok(self == other)
    }

    fn mark(&self, fingerprint: &mut Fingerprint) -> Result<()> {
        match self.whole() {
            Some(whole) => whole.mark(fingerprint)?,
            None => self.hash(&mut fingerprint.exact),
        }
        Ok(())
    }
}

impl Searchable for Symbol {
    fn equals(&self, other: &Symbol, _: Tolerance) -> Result<bool> {
        Ok(self == other)
    }

    fn mark(&self, fingerprint: &mut Fingerprint) -> Result<()> {
        fingerprint.exact.write(self.text());
        Ok(())
    }
}

impl Searchable for Noun {
    #[inline]
    fn equals(&self, other: &Noun, tolerance: Tolerance) -> Result<bool> {
        if let (Some(text), Some(other_text)) = (self.slice::<u8>(), other.slice::<u8>()) {
            return Ok(text == other_text && self.shape().iter().eq(other.shape()));
        }
        tolerance.during(|| matches(self, other))
    }

    /// Most boxes are told apart by their sizes, or by their last atoms, since names often start alike.
    fn first_in(&self, boxes: &[Noun], tolerance: Tolerance) -> Result<Option<usize>> {
        fn differs<T: Element + PartialEq>(atoms: Option<&[T]>, other: &Noun) -> bool {
            atoms
                .zip(other.slice::<T>())
                .is_some_and(|(one, other)| !one.iter().rev().eq(other.iter().rev()))
        }
        let (count, text, integers) = (self.len(), self.slice::<u8>(), self.slice::<i64>());
        first_where(0..boxes.len(), |place| {
            let other = &boxes[place];
            let is_unlike =
                other.len() != count || differs(text, other) || differs(integers, other);
            Ok(!is_unlike && other.equals(self, tolerance)?)
        })
    }

    /// Contents that match hash alike, whatever their types.
    fn mark(&self, fingerprint: &mut Fingerprint) -> Result<()> {
        let exact = &mut fingerprint.exact;
        self.shape().iter().for_each(|&length| exact.write_usize(length));
        if let Some(text @ [_, ..]) = self.slice::<u8>() {
            exact.write(text);
            return Ok(());
        }
        match self.kind() {
            _ if self.is_empty() => {}
            kind if kind.is_text() => match u8::convert(self)? {
                Some(bytes) => exact.write(&bytes),
                None => self.atoms::<u32>()?.hash(exact),
            },
            Kind::Symbol => fingerprint.add_all::<Symbol>(self)?,
            Kind::Boxed => {
                limits::descend()?;
                limits::poll()?;
                fingerprint.add_all::<Noun>(self)?;
            }
            Kind::Complex => fingerprint.add_all::<Complex>(self)?,
            _ if fingerprint.tolerance.is_some() => fingerprint.add_all::<f64>(self)?,
            Kind::Extended => fingerprint.add_all::<Extended>(self)?,
            Kind::Rational => fingerprint.add_all::<Rational>(self)?,
            _ => self.atoms::<i64>()?.iter().for_each(|&integer| exact.write_i64(integer)),
        }
        Ok(())
    }
}

/// Whether there is a float or a complex number at any depth.
pub fn is_inexact(noun: &Noun) -> Result<bool> {
    let Some(boxes) = noun.slice::<Noun>() else { return Ok(noun.kind() >= Kind::Float) };
    limits::descend()?;
    limits::poll()?;
    for contents in boxes {
        let kind = contents.kind();
        if kind >= Kind::Float || kind == Kind::Boxed && is_inexact(contents)? {
            return Ok(true);
        }
    }
    Ok(false)
}
