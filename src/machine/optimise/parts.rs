//! One segmented reduction for key, oblique, cut, prefixes and windows: the counts, ends and inserts
//! of all the parts of an array, in one pass and with no noun made for a part.

use std::ops::Range;

use crate::array::{Convert, collect, filled, list, product};
use crate::error::Result;
use crate::kernels::groups::pick_items;
use crate::kernels::search::Classes;
use crate::kernels::sort::extremes;
use crate::machine::primitives::modifiers::cut::Intervals;
use crate::machine::primitives::verbs::arithmetic::{LARGER, LESSER, PLUS};
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::primitives::verbs::comparison::NOT_EQUAL;
use crate::machine::primitives::verbs::logic::{AND, OR};
use crate::noun::{Kind, Noun, Shape};

/// How the items of an array are divided. There is at least one part.
pub enum Parts {
    Groups(Classes),
    Runs(Intervals),
    /// The atoms of a table, by its diagonals.
    Diagonals {
        rows: usize,
        columns: usize,
    },
    Prefixes {
        items: usize,
    },
    Suffixes {
        items: usize,
    },
    /// Each has at least two items, and at most all. A negative length takes them end to end.
    Windows {
        length: i64,
        items: usize,
    },
}

fn runs(intervals: &Intervals) -> impl ExactSizeIterator<Item = Range<usize>> {
    (0..intervals.count()).map(|index| intervals.get(index))
}

impl Parts {
    pub fn count(&self) -> usize {
        match *self {
            Parts::Groups(ref classes) => classes.firsts.len(),
            Parts::Runs(ref intervals) => intervals.count(),
            Parts::Diagonals { rows, columns } => rows + columns - 1,
            Parts::Prefixes { items } | Parts::Suffixes { items } => items,
            Parts::Windows { length: length @ 0.., items } => items + 1 - length as usize,
            Parts::Windows { length, items } => items.div_ceil(length.unsigned_abs() as usize),
        }
    }

    /// How many items each has, or an atom if that is the same for all.
    pub fn sizes(&self) -> Result<Noun> {
        let each =
            |size: &dyn Fn(usize) -> usize| collect((0..self.count()).map(|nth| size(nth) as i64));
        Ok(Noun::list(match *self {
            Parts::Groups(ref classes) => classes.sizes(),
            Parts::Runs(ref intervals) => collect(runs(intervals).map(|run| run.len() as i64)),
            Parts::Diagonals { .. } => {
                each(&|nth| (nth + 1).min(self.count() - nth).min(self.longest()))
            }
            Parts::Prefixes { items } => return list((0..items).map(|nth| nth as i64 + 1)),
            Parts::Suffixes { items } => each(&|nth| items - nth),
            Parts::Windows { length: length @ 0.., .. } => return Ok(Noun::atom(length)),
            Parts::Windows { items, .. } => {
                each(&|nth| self.longest().min(items - nth * self.longest()))
            }
        }?))
    }

    pub fn firsts(&self, y: &Noun) -> Result<Option<Noun>> {
        match self {
            Parts::Groups(classes) => {
                pick_items(y, classes.firsts.iter().map(|&first| first as usize)).map(Some)
            }
            Parts::Runs(intervals) if runs(intervals).all(|run| !run.is_empty()) => {
                pick_items(y, runs(intervals).map(|run| run.start)).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn lasts(&self, y: &Noun) -> Result<Option<Noun>> {
        match self {
            Parts::Groups(classes) => {
                let mut lasts = filled(self.count(), 0)?;
                (0_u32..).zip(&classes.of).for_each(|(item, &class)| lasts[class as usize] = item);
                pick_items(y, lasts.iter().map(|&last| last as usize)).map(Some)
            }
            Parts::Runs(intervals) if runs(intervals).all(|run| !run.is_empty()) => {
                pick_items(y, runs(intervals).map(|run| run.end - 1)).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// `f/` on each, unless the general path would find another type or an error.
    pub fn insert(&self, f: Atomic, y: &Noun) -> Result<Option<Noun>> {
        let has_nan = |noun: &Noun| {
            let floats = noun.slice::<f64>().unwrap_or(&[]);
            floats.iter().fold(false, |has, float| has | float.is_nan())
        };
        let may_overflow = |integers: &[i64]| {
            let (least, most) = extremes(integers, |integer| integer);
            least.min(!most).checked_mul(self.longest() as i64).is_none()
        };
        let has_gap = match *self {
            Parts::Prefixes { .. } => return f.prefixes(y, 0),
            Parts::Suffixes { .. } => return f.suffixes(y, 0),
            Parts::Windows { length, .. } => return f.infixes(length, y, 0),
            Parts::Runs(ref intervals) => runs(intervals).any(|run| run.is_empty()),
            _ => false,
        };
        let (is_sum, is_most, is_least) = (f.is(&PLUS), f.is(&LARGER), f.is(&LESSER));
        Ok(Some(match y.kind() {
            _ if self.longest() == 0 => return Ok(None),
            // Where no two are added, Booleans stay Booleans.
            Kind::Boolean if is_sum && self.longest() < 2 => return Ok(None),
            Kind::Boolean if is_sum => self.fold(y, 0, |bit: bool, sum| i64::from(bit) + sum),
            Kind::Integer if is_sum && !may_overflow(&y.atoms()?) => {
                self.fold(y, 0, |one: i64, sum| one + sum)
            }
            Kind::Float if is_sum => {
                let sums = self.fold(y, 0.0, |one: f64, sum| one + sum)?;
                return Ok((!has_nan(&sums)).then_some(sums));
            }
            _ if (is_most || is_least) && (has_gap || has_nan(y)) => return Ok(None),
            Kind::Boolean if f.is(&NOT_EQUAL) => {
                self.fold(y, false, |one: bool, other| one ^ other)
            }
            Kind::Boolean if is_most || f.is(&OR) => {
                self.fold(y, false, |one: bool, other| one | other)
            }
            Kind::Boolean if is_least || f.is(&AND) => {
                self.fold(y, true, |one: bool, other| one & other)
            }
            Kind::Integer if is_most => self.fold(y, i64::MIN, i64::max),
            Kind::Integer if is_least => self.fold(y, i64::MAX, i64::min),
            Kind::Float if is_most => self.fold(y, f64::NEG_INFINITY, f64::max),
            Kind::Float if is_least => self.fold(y, f64::INFINITY, f64::min),
            _ => return Ok(None),
        }?))
    }

    /// No part has more items than this. It is less than 2 only if all parts have.
    fn longest(&self) -> usize {
        match *self {
            Parts::Groups(ref classes) => classes.of.len() + 1 - classes.firsts.len(),
            Parts::Runs(ref intervals) => runs(intervals).map(|run| run.len()).fold(0, usize::max),
            Parts::Diagonals { rows, columns } => rows.min(columns),
            Parts::Prefixes { items } | Parts::Suffixes { items } => items,
            Parts::Windows { length, .. } => length.unsigned_abs() as usize,
        }
    }

    /// Combines the items of each group, run or diagonal, from the right.
    fn fold<A: Convert + Copy, T: Convert + Copy>(
        &self,
        y: &Noun,
        neutral: T,
        combine: impl Fn(A, T) -> T,
    ) -> Result<Noun> {
        let (atoms, width, mut shape) =
            (y.atoms::<A>()?, y.item_size(), Shape::from_elem(self.count(), 1));
        if !matches!(self, Parts::Diagonals { .. }) {
            shape.extend_from_slice(y.item_shape());
        }
        let mut totals = filled(product(&shape), neutral)?;
        let (atoms, step) = (&atoms[..], |total: T, &atom: &A| combine(atom, total));
        let absorb = |totals: &mut [T], item: &[A]| {
            totals.iter_mut().zip(item).for_each(|(total, atom)| *total = step(*total, atom));
        };
        match self {
            Parts::Groups(classes) if width == 1 => {
                for (&class, atom) in classes.of.iter().zip(atoms).rev() {
                    totals[class as usize] = step(totals[class as usize], atom);
                }
            }
            Parts::Groups(classes) => {
                for (&class, item) in classes.of.iter().rev().zip(atoms.rchunks_exact(width)) {
                    absorb(&mut totals[class as usize * width..], item);
                }
            }
            Parts::Runs(intervals) if width == 1 => {
                for (total, run) in totals.iter_mut().zip(runs(intervals)) {
                    *total = atoms[run].iter().rfold(neutral, step);
                }
            }
            Parts::Runs(intervals) => {
                for (totals, run) in totals.chunks_exact_mut(width).zip(runs(intervals)) {
                    let items = atoms[run.start * width..run.end * width].rchunks_exact(width);
                    items.for_each(|item| absorb(totals, item));
                }
            }
            _ => {
                for (row, item) in atoms.chunks_exact(width).enumerate().rev() {
                    absorb(&mut totals[row..], item);
                }
            }
        }
        Ok(Noun::new(&shape, totals))
    }
}
