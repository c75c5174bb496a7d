//! The items of an array, as a search sees them.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::batch::Batch;
use super::fingerprint::{Fingerprint, Hashes, Searchable, bits, reach};
use crate::array::Tolerance;
use crate::error::{Cause, Result};
use crate::kernels::sort::extremes;

/// Items of one type and one size, which is not zero.
pub trait Items {
    fn count(&self) -> usize;

    fn hash(&self, batch: &mut Batch) -> Result<()>;

    fn equal(&self, index: usize, other: &Self, other_index: usize) -> Result<bool>;

    /// Whether two items may be equal without being the same.
    fn is_tolerant(&self) -> bool {
        false
    }

    /// Whether two of these items are equal with no tolerance.
    #[inline(always)]
    fn same(&self, one: usize, other: usize) -> Result<bool> {
        self.equal(one, self, other)
    }

    /// The first item that equals one of the other's.
    #[inline]
    fn scan(&self, other: &Self, other_index: usize) -> Result<Option<usize>> {
        first_where(0..self.count(), |index| self.equal(index, other, other_index))
    }

    /// The least value, and how many follow it, if the items are whole numbers.
    fn range(&self) -> Option<(i64, u64)> {
        None
    }

    /// The values of items that have a range.
    fn values(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        std::iter::empty()
    }
}

#[inline(always)]
pub fn first_where(
    indices: impl Iterator<Item = usize>,
    test: impl Fn(usize) -> Result<bool>,
) -> Result<Option<usize>> {
    for index in indices {
        if test(index)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Whole blocks are tested without a branch, so that the test vectorises.
#[inline(always)]
fn first_atom<T>(atoms: &[T], test: impl Fn(&T) -> bool) -> Option<usize> {
    const BLOCK: usize = 32;
    let lacks = |block: &&[T; BLOCK]| !block.iter().fold(false, |has, atom| has | test(atom));
    let start = atoms.as_chunks().0.iter().take_while(lacks).count() * BLOCK;
    atoms[start..].iter().position(test).map(|index| start + index)
}

/// A list of whole numbers or characters.
pub struct Words<'a, T>(pub &'a [T]);

impl<T: Copy + Ord + Into<i64>> Items for Words<'_, T> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn hash(&self, batch: &mut Batch) -> Result<()> {
        batch.hash_integers(self.0);
        Ok(())
    }

    #[inline(always)]
    fn equal(&self, index: usize, other: &Self, other_index: usize) -> Result<bool> {
        Ok(self.0[index] == other.0[other_index])
    }

    #[inline]
    fn scan(&self, other: &Self, other_index: usize) -> Result<Option<usize>> {
        let sought = other.0[other_index];
        Ok(first_atom(self.0, |&atom| atom == sought))
    }

    fn range(&self) -> Option<(i64, u64)> {
        if size_of::<T>() == 1 {
            return Some((0, u8::MAX.into()));
        }
        let (least, most) = extremes(self.0, T::into);
        Some((least, most.abs_diff(least)))
    }

    fn values(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.0.iter().map(|&atom| atom.into())
    }
}

/// Rows of whole numbers or characters, which are equal if their bytes are.
pub struct Rows<'a> {
    bytes: &'a [u8],
    width: usize,
}

impl<'a> Rows<'a> {
    pub fn new<T: bytemuck::NoUninit>(atoms: &'a [T], size: usize) -> Rows<'a> {
        Rows { bytes: bytemuck::cast_slice(atoms), width: size * size_of::<T>() }
    }

    #[inline(always)]
    fn row(&self, index: usize) -> &[u8] {
        &self.bytes[index * self.width..][..self.width]
    }
}

impl Items for Rows<'_> {
    fn count(&self) -> usize {
        self.bytes.len() / self.width
    }

    fn hash(&self, batch: &mut Batch) -> Result<()> {
        for place in 0..batch.count {
            let mut hasher = FxHasher::default();
            hasher.write(self.row(batch.start + place));
            batch.set_hashes(place, Hashes::exact(hasher.finish()));
        }
        Ok(())
    }

    #[inline(always)]
    fn equal(&self, index: usize, other: &Self, other_index: usize) -> Result<bool> {
        let (one, other) = (self.row(index), other.row(other_index));
        Ok(one[0] == other[0] && one == other)
    }
}

/// A list of floats.
pub struct Floats<'a>(pub &'a [f64], pub Tolerance);

impl Items for Floats<'_> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn hash(&self, batch: &mut Batch) -> Result<()> {
        let slack = reach(self.1);
        for (place, float) in self.0[batch.start..][..batch.count].iter().enumerate() {
            batch.set_hashes(place, Hashes::around_word(bits(*float), slack));
        }
        Ok(())
    }

    #[inline(always)]
    fn equal(&self, index: usize, other: &Self, other_index: usize) -> Result<bool> {
        self.0[index].equals(&other.0[other_index], self.1)
    }

    #[inline]
    fn scan(&self, other: &Self, other_index: usize) -> Result<Option<usize>> {
        let sought = other.0[other_index];
        Ok(first_atom(self.0, |atom| matches!(atom.equals(&sought, self.1), Ok(true))))
    }

    fn is_tolerant(&self) -> bool {
        self.1.0 > 0.0
    }

    #[inline(always)]
    fn same(&self, one: usize, other: usize) -> Result<bool> {
        self.0[one].equals(&self.0[other], Tolerance(0.0))
    }
}

/// Items of any other sort.
pub struct Cells<'a, T> {
    pub atoms: &'a [T],
    pub size: usize,
    /// There is none if no item holds a float.
    pub tolerance: Option<Tolerance>,
}

impl<T: Searchable> Cells<'_, T> {
    #[inline(always)]
    fn cell(&self, index: usize) -> &[T] {
        &self.atoms[index * self.size..][..self.size]
    }
}

#[inline(always)]
fn all_equal<T: Searchable>(one: &[T], other: &[T], tolerance: Tolerance) -> Result<bool> {
    let differs = |index: usize| Ok(!one[index].equals(&other[index], tolerance)?);
    Ok(first_where(0..one.len(), differs)?.is_none())
}

impl<T: Searchable> Items for Cells<'_, T> {
    fn count(&self) -> usize {
        self.atoms.len() / self.size
    }

    fn hash(&self, batch: &mut Batch) -> Result<()> {
        for place in 0..batch.count {
            let mut fingerprint = Fingerprint::new(self.tolerance);
            T::mark_item(self.cell(batch.start + place), &mut fingerprint)?;
            batch.set_hashes(place, fingerprint.hashes());
        }
        Ok(())
    }

    #[inline]
    fn equal(&self, index: usize, other: &Self, other_index: usize) -> Result<bool> {
        let tolerance = self.tolerance.unwrap_or(Tolerance(0.0));
        all_equal(self.cell(index), other.cell(other_index), tolerance)
    }

    #[inline]
    fn scan(&self, other: &Self, other_index: usize) -> Result<Option<usize>> {
        if self.size == 1 {
            return other.atoms[other_index]
                .first_in(self.atoms, self.tolerance.unwrap_or(Tolerance(0.0)));
        }
        first_where(0..self.count(), |index| self.equal(index, other, other_index))
    }

    fn is_tolerant(&self) -> bool {
        self.tolerance.is_some()
    }

    fn same(&self, one: usize, other: usize) -> Result<bool> {
        all_equal(self.cell(one), self.cell(other), Tolerance(0.0))
    }
}

/// `with_items!(kind, size, tolerance, [a, b] => expression)` evaluates the expression with the
/// nouns `a` and `b` seen as [`Items`] of that kind.
macro_rules! with_items {
    ($kind:expr, $size:expr, $tolerance:expr, $nouns:tt => $body:expr) => {{
        use $crate::kernels::search::items::{Cells, Floats, Rows, Words};
        use $crate::noun::{Complex, Extended, Kind, Noun, Rational, Symbol};
        let (size, tolerance): (usize, Option<$crate::array::Tolerance>) = ($size, $tolerance);
        macro_rules! view {
            ($T:ty, $atoms:ident => $items:expr) => {
                with_items!(@view $T, $atoms, $items, $nouns, $body)
            };
        }
        match ($kind, size, tolerance) {
            (Kind::Boolean, 1, _) => view!(bool, atoms => Words::<u8>(bytemuck::cast_slice(atoms))),
            (Kind::Character, 1, _) => view!(u8, atoms => Words(atoms)),
            (Kind::Wide | Kind::Unicode, 1, _) => view!(u32, atoms => Words(atoms)),
            (Kind::Integer, 1, _) => view!(i64, atoms => Words(atoms)),
            (Kind::Float, 1, Some(tolerance)) => view!(f64, atoms => Floats(atoms, tolerance)),
            (Kind::Boolean, ..) => view!(bool, atoms => Rows::new(atoms, size)),
            (Kind::Character, ..) => view!(u8, atoms => Rows::new(atoms, size)),
            (Kind::Wide | Kind::Unicode, ..) => view!(u32, atoms => Rows::new(atoms, size)),
            (Kind::Integer, ..) => view!(i64, atoms => Rows::new(atoms, size)),
            (Kind::Float, ..) => view!(f64, atoms => Cells { atoms, size, tolerance }),
            (Kind::Complex, ..) => view!(Complex, atoms => Cells { atoms, size, tolerance }),
            (Kind::Extended, ..) => view!(Extended, atoms => Cells { atoms, size, tolerance }),
            (Kind::Rational, ..) => view!(Rational, atoms => Cells { atoms, size, tolerance }),
            (Kind::Symbol, ..) => view!(Symbol, atoms => Cells { atoms, size, tolerance }),
            (Kind::Boxed, ..) => view!(Noun, atoms => Cells { atoms, size, tolerance }),
        }
    }};
    (@view $T:ty, $atoms:ident, $items:expr, [$($noun:ident),*], $body:expr) => {{
        $(
            let converted = $noun.atoms::<$T>()?;
            let $atoms = &converted[..];
            let $noun = &$items;
        )*
        $body
    }};
}
pub(super) use with_items;

/// The range of the items, if a table with a slot for each value would pay for itself in so many
/// uses.
pub fn narrow_range(items: &impl Items, uses: usize) -> Option<(i64, usize)> {
    let (least, span) = items.range()?;
    (span < 4 * uses as u64 + 512).then(|| (least, span as usize + 1))
}

/// Fails if there are too many items to number in 32 bits.
pub fn check_count(count: usize) -> Result<()> {
    if count >= u32::MAX as usize - 1 { Err(Cause::TooLarge.into()) } else { Ok(()) }
}
