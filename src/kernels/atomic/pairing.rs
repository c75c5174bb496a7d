//! Which atoms meet, and the walk through them a block at a time.
//!
//! An argument of a narrower type is converted block by block, in the cache. The result overwrites
//! an argument that nothing else can see, but each block only once it is known to be right.

use std::mem::needs_drop;

use super::fault::AtomResult;
use crate::array::{Convert, agree, allocate, atom_count, product};
use crate::error::{Error, Result};
use crate::limits;
use crate::noun::{Kind, Noun, Shape, joined};

/// The bytes in a block.
pub(super) const BLOCK: usize = 8192;
/// A result of no more blocks than this is quicker to compute in one go, into a new buffer.
const FEW_BLOCKS: usize = 16;
/// Longer copies are done by a string instruction, which is slow on data that is in the cache.
const COPY: usize = 2048;
/// Runs shorter than this are gathered into blocks, since a call for each would cost more.
const SHORT_RUN: usize = 32;

/// The arguments of an atomic function, laid against its result.
pub struct Pairing {
    pub(super) x: Option<Noun>,
    pub(super) y: Noun,
    spreads: [Spread; 2],
    shape: Shape,
    count: usize,
    /// The leading results of a rule that overwrote an argument, and then gave up.
    finished: Option<Noun>,
}

/// How an argument's atoms recur along the result.
#[derive(Clone, Copy)]
struct Spread {
    atom_repeats: usize,
    cell: usize,
    cell_repeats: usize,
}

/// Appends the results for a block of left atoms and a block of right ones.
pub(super) type Block<'a, A, R> = &'a dyn Fn(&[A], &[A], &mut Vec<R>) -> AtomResult<()>;

impl Pairing {
    #[inline]
    pub fn monad(y: Noun) -> Pairing {
        let (shape, count) = (joined([y.shape()]), y.len());
        Pairing { x: None, y, spreads: [Spread::ONCE; 2], shape, count, finished: None }
    }

    /// Atoms paired by agreement.
    #[inline(always)]
    pub fn dyad(x: Noun, y: Noun) -> Result<Pairing> {
        let shape = agree(x.shape(), y.shape()).map_err(|error| error.given(Some(&x), &y))?;
        let repeated =
            |noun: &Noun| Spread { atom_repeats: product(&shape[noun.rank()..]), ..Spread::ONCE };
        let (spreads, count) = ([repeated(&x), repeated(&y)], product(shape));
        let shape = joined([shape]);
        Ok(Pairing { x: Some(x), y, spreads, shape, count, finished: None })
    }

    /// Cells of these ranks paired by agreement, and then their atoms.
    pub fn ranked(x: Noun, left_rank: usize, y: Noun, right_rank: usize) -> Result<Pairing> {
        let (left, right) = (x.split_shape(left_rank), y.split_shape(right_rank));
        let (frame, cell) = (agree(left.0, right.0)?, agree(left.1, right.1)?);
        let spreads = [left, right].map(|(own_frame, own_cell)| Spread {
            atom_repeats: product(&cell[own_cell.len()..]),
            cell: product(own_cell),
            cell_repeats: product(&frame[own_frame.len()..]),
        });
        let shape = joined([frame, cell]);
        let (count, spreads) = (atom_count(&shape)?, spreads.map(Spread::simplified));
        Ok(Pairing { x: Some(x), y, spreads, shape, count, finished: None })
    }

    /// The same pairs, with left and right exchanged.
    pub fn swapped(mut self) -> Pairing {
        if let Some(x) = &mut self.x {
            std::mem::swap(x, &mut self.y);
            self.spreads.reverse();
        }
        self
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Records the arguments in an error, unless one has been overwritten.
    pub(super) fn blame(&self, error: Error) -> Error {
        if self.finished.is_some() { error } else { error.given(self.x.as_ref(), &self.y) }
    }

    /// The result of a rule. A monad's left blocks are empty.
    pub(super) fn walk<A: Convert, R: Convert>(&mut self, block: Block<A, R>) -> AtomResult<Noun> {
        let most = BLOCK / size_of::<A>().max(size_of::<R>());
        let is_plain = |noun: &Noun| noun.len() == 1 || noun.len() == self.count;
        if self.count == 0 {
            Ok(Noun::new::<R>(&self.shape, Vec::new()))
        } else if self.count <= most * FEW_BLOCKS
            && self.x.iter().all(is_plain)
            && is_plain(&self.y)
        {
            let x = self.x.as_ref().map(Noun::atoms).transpose()?.unwrap_or_default();
            let mut results = Vec::with_capacity(self.count);
            block(&x, &self.y.atoms()?, &mut results)?;
            Ok(Noun::new(&self.shape, results))
        } else {
            self.walk_blocks(block, most)
        }
    }

    fn walk_blocks<A: Convert, R: Convert>(
        &mut self,
        block: Block<A, R>,
        most: usize,
    ) -> AtomResult<Noun> {
        let [left_spread, right_spread] = self.spreads;
        let mut left = self.x.as_ref().map(|x| Reader::new(x, left_spread)).transpose()?;
        let mut right = Reader::new(&self.y, right_spread)?;
        let in_place = self.finished.is_none()
            && !needs_drop::<R>()
            && self.count > most * FEW_BLOCKS
            && self.spare::<R>().is_some();
        let mut results = allocate::<R>(if in_place { most } else { self.count })?;
        if let Some(finished) = &self.finished {
            results.extend_from_slice(&finished.atoms()?);
        }
        let mut start = results.len();
        while start < self.count {
            let length = most.min(self.count - start);
            let length = length.min(left_spread.reach(start)).min(right_spread.reach(start));
            let x = match (&mut left, &self.x) {
                (Some(left), Some(x)) => left.read(x, start, length)?,
                _ => &[],
            };
            let outcome = block(x, right.read(&self.y, start, length)?, &mut results);
            let outcome = outcome.and_then(|()| Ok(limits::poll()?));
            if in_place && let Some(target) = self.spare::<R>() {
                if outcome.is_err() && start > 0 {
                    self.finished = Some(target.run(0, &[start])?);
                } else if let (Ok(()), Some(atoms)) = (&outcome, target.slice_mut::<R>()) {
                    let places = atoms[start..start + length].chunks_mut(COPY / size_of::<R>());
                    for (place, part) in places.zip(results.chunks(COPY / size_of::<R>())) {
                        place.clone_from_slice(part);
                    }
                    results.clear();
                }
            }
            outcome?;
            start += length;
        }
        let shape = self.shape.clone();
        Ok(match self.spare::<R>().filter(|_| in_place) {
            Some(target) => std::mem::replace(target, Noun::atom(false)).reshaped(&shape)?,
            None => Noun::new(&shape, results),
        })
    }

    /// An argument whose buffer could hold the result.
    fn spare<R: Convert>(&mut self) -> Option<&mut Noun> {
        let count = self.count;
        self.x.iter_mut().chain([&mut self.y]).find_map(|noun| {
            noun.slice_mut::<R>().is_some_and(|atoms| atoms.len() == count).then_some(noun)
        })
    }
}

impl Spread {
    const ONCE: Spread = Spread { atom_repeats: 1, cell: 1, cell_repeats: 1 };

    fn simplified(self) -> Spread {
        let atom_repeats = self.atom_repeats.saturating_mul(self.cell_repeats);
        if self.cell == 1 { Spread { atom_repeats, ..Spread::ONCE } } else { self }
    }

    /// The length of the runs, of one atom or of adjacent ones, unless nothing recurs.
    fn run(self) -> Option<usize> {
        match self {
            Spread { atom_repeats: 1, cell_repeats: 1, .. } => None,
            Spread { atom_repeats: 1, cell, .. } => Some(cell),
            Spread { atom_repeats, .. } => Some(atom_repeats),
        }
    }

    /// How long a block that starts here may be.
    fn reach(self, start: usize) -> usize {
        self.run().filter(|&run| run >= SHORT_RUN).map_or(usize::MAX, |run| run - start % run)
    }

    /// The atom that belongs at a place in the result.
    fn index(self, place: usize) -> usize {
        let atom = place / self.atom_repeats;
        match self.cell_repeats {
            1 => atom,
            repeats => atom / (self.cell * repeats) * self.cell + atom % self.cell,
        }
    }

    /// The atoms that belong at each place from this one on, counted out without division.
    fn indices(self, start: usize) -> impl Iterator<Item = usize> {
        let atom = start / self.atom_repeats;
        let mut index = self.index(start);
        let mut atom_turn = start % self.atom_repeats;
        let (mut offset, mut cell_turn) = (atom % self.cell, atom / self.cell % self.cell_repeats);
        let wraps = |counter: &mut usize, limit| {
            *counter = if *counter + 1 == limit { 0 } else { *counter + 1 };
            *counter == 0
        };
        std::iter::repeat_with(move || {
            let current = index;
            if wraps(&mut atom_turn, self.atom_repeats) {
                index += 1;
                if wraps(&mut offset, self.cell) && !wraps(&mut cell_turn, self.cell_repeats) {
                    index -= self.cell;
                }
            }
            current
        })
    }
}

/// Gives blocks of an argument. It holds no reference to it, so that it can be overwritten.
struct Reader<A> {
    spread: Spread,
    /// All the atoms, if they are better converted at once.
    converted: Option<Vec<A>>,
    block: Vec<A>,
}

impl<A: Convert> Reader<A> {
    fn new(noun: &Noun, spread: Spread) -> Result<Reader<A>> {
        let widens = Kind::join(noun.kind(), A::KIND) == Some(A::KIND);
        let at_once = noun.kind() != A::KIND && (spread.run().is_some() || !widens);
        let converted = if at_once { Some(noun.atoms()?.into_owned()) } else { None };
        Ok(Reader { spread, converted, block: Vec::new() })
    }

    fn read<'a>(&'a mut self, noun: &'a Noun, start: usize, length: usize) -> Result<&'a [A]> {
        let Some(atoms) = self.converted.as_deref().or_else(|| noun.slice()) else {
            self.block = noun.run(start, &[length])?.atoms()?.into_owned();
            return Ok(&self.block);
        };
        Ok(match self.spread.run() {
            None => &atoms[start..start + length],
            Some(_) if atoms.len() == 1 => atoms,
            // A lone short cell is repeated once, to serve for every block.
            Some(cell @ ..SHORT_RUN) if self.spread.atom_repeats == 1 && atoms.len() == cell => {
                let offset = start % cell;
                while self.block.len() < offset + length {
                    self.block.extend_from_slice(atoms);
                }
                &self.block[offset..][..length]
            }
            Some(..SHORT_RUN) => {
                let mut indices = self.spread.indices(start);
                self.block.clear();
                self.block.resize_with(length, || atoms[indices.next().unwrap_or(0)].clone());
                &self.block
            }
            Some(_) if self.spread.atom_repeats > 1 => &atoms[self.spread.index(start)..][..1],
            Some(_) => &atoms[self.spread.index(start)..][..length],
        })
    }
}
