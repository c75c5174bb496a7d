//! Searching short lists of integers or bytes, with a table that lives on the stack.
//!
//! One atom is sought by a scan. So are a few integers, with no branch to guess wrongly. Otherwise the
//! list is indexed in 256 slots: a byte is its own slot, and an integer is hashed to one.

use multiversion::multiversion;

use super::locate::Answer;
use crate::array::{build, for_rows};
use crate::error::Result;
use crate::noun::{Element, Noun};

/// A list of integers no longer than this leaves half the slots empty.
pub const SHORT: usize = 128;
/// In a list no longer than this, each atom is compared with all before it.
const TINY: usize = 6;

/// An atom that can be told from others by a word.
pub trait Word: Element + Copy + Eq + Into<i64> {
    /// The most atoms that [`Slots`] can index.
    const MOST: usize;

    fn first_in(self, atoms: &[Self]) -> usize;
}

impl Word for u8 {
    const MOST: usize = 255;

    #[inline(always)]
    fn first_in(self, atoms: &[u8]) -> usize {
        match atoms.len() {
            ..16 => atoms.iter().position(|&atom| atom == self),
            _ => memchr::memchr(self, atoms),
        }
        .unwrap_or(atoms.len())
    }
}

impl Word for i64 {
    const MOST: usize = SHORT;

    #[inline(always)]
    fn first_in(self, atoms: &[i64]) -> usize {
        let start = if atoms.len() < 16 { 0 } else { lacking(atoms, self) };
        start + atoms[start..].iter().take_while(|&&atom| atom != self).count()
    }
}

/// How many leading integers are known not to be this one.
#[multiversion(targets("x86_64+avx2"))]
fn lacking(integers: &[i64], sought: i64) -> usize {
    const BLOCK: usize = 16;
    let lacks =
        |block: &&[i64; BLOCK]| !block.iter().fold(false, |has, &one| has | (one == sought));
    integers.as_chunks().0.iter().take_while(lacks).count() * BLOCK
}

/// For each slot, one more than the place of the first atom that is filed there.
pub struct Slots<'a, T> {
    atoms: &'a [T],
    places: [u8; 256],
}

impl<'a, T: Word> Slots<'a, T> {
    /// An index that has none of these atoms yet.
    #[inline(always)]
    pub fn new(atoms: &'a [T]) -> Self {
        Slots { atoms, places: [0; 256] }
    }

    #[inline(always)]
    fn slot(&self, atom: T) -> usize {
        let word: i64 = atom.into();
        if size_of::<T>() == 1 {
            return word as u8 as usize;
        }
        // Numbers that are near each other never collide under the golden ratio.
        let mut slot = ((word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8;
        while self
            .atoms
            .get(usize::from(self.places[usize::from(slot)]).wrapping_sub(1))
            .is_some_and(|&other| other != atom)
        {
            slot = slot.wrapping_add(1);
        }
        slot.into()
    }

    /// Files the atom at a place, and gives the place of the first that equals it.
    #[inline(always)]
    pub fn add(&mut self, place: usize) -> usize {
        let first = &mut self.places[self.slot(self.atoms[place])];
        *first = if *first == 0 { place as u8 + 1 } else { *first };
        usize::from(*first) - 1
    }

    #[inline(always)]
    fn find(&self, atom: T) -> usize {
        usize::from(self.places[self.slot(atom)]).wrapping_sub(1).min(self.atoms.len())
    }
}

/// Appends where each atom sought first stands in a list, which must be short unless few are sought.
#[inline(always)]
pub fn answer_into<A: Answer, T: Word>(answers: &mut Vec<A>, table: &[T], sought: &[T]) {
    let tally = table.len();
    if let [only] = *table {
        answers.extend(sought.iter().map(|&atom| A::at(usize::from(atom != only), 1)));
    } else if sought.len() <= 2 || tally > T::MOST {
        answers.extend(sought.iter().map(|atom| A::at(atom.first_in(table), tally)));
    } else {
        let mut slots = Slots::new(table);
        for place in (0..tally).rev() {
            slots.places[slots.slot(table[place])] = place as u8 + 1;
        }
        answers.extend(sought.iter().map(|&atom| A::at(slots.find(atom), tally)));
    }
}

/// `table i. sought` or its like, if both are of this type, and one of them is short.
#[inline(always)]
pub fn locate_in_list<A: Answer, T: Word>(
    table: &[T],
    sought: &Noun,
    atoms: &[T],
) -> Option<Result<Noun>> {
    if sought.rank() == 0 {
        return Some(Ok(Noun::atom(A::at(atoms.first()?.first_in(table), table.len()))));
    }
    let is_short = table.len() <= T::MOST
        && (size_of::<T>() == 1 || atoms.len() <= 4 * SHORT || table.len() == 1);
    (is_short || atoms.len() <= 8).then(|| {
        build(sought.shape(), |answers| {
            answer_into::<A, T>(answers, table, atoms);
            Ok(())
        })
    })
}

/// A bit for each atom of a short list that equals none before it.
#[inline(always)]
fn new_atoms<T: Word>(atoms: &[T]) -> u64 {
    if atoms.len() <= TINY {
        let is_old =
            |place: usize| atoms[..place].iter().fold(false, |is, &it| is | (it == atoms[place]));
        return (0..atoms.len()).fold(0, |bits, place| bits | u64::from(!is_old(place)) << place);
    }
    let mut slots = Slots::new(atoms);
    (0..atoms.len()).fold(0, |bits, place| bits | u64::from(slots.add(place) == place) << place)
}

/// The nub sieve of a list of integers or bytes, if it fits in the bits of a word.
#[inline]
pub fn sieve_bits(y: &Noun) -> Option<u64> {
    let &[..=64] = y.shape() else { return None };
    y.slice::<i64>().map(new_atoms).or_else(|| y.slice::<u8>().map(new_atoms))
}

/// The nub sieve of each row of integers or bytes, if that fits in the bits of a word.
pub fn sieve_rows(y: &Noun, width: usize) -> Option<Result<Noun>> {
    fn sieve<T: Word>(y: &Noun, width: usize) -> Option<Result<Noun>> {
        let atoms = y.slice::<T>().filter(|_| (1..=64).contains(&width))?;
        Some(build(y.shape(), |sieve| {
            for_rows!(T, atoms, width, rows => rows.for_each(|row| {
                let bits = new_atoms(row);
                sieve.extend((0..row.len()).map(|place| bits >> place & 1 == 1));
            }));
            Ok(())
        }))
    }
    sieve::<i64>(y, width).or_else(|| sieve::<u8>(y, width))
}
