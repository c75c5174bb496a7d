//! Counts, heads, sums, means and extremes of all the parts that key, oblique or cut makes, in one pass
//! and with no noun made for a part.

use std::ops::Range;

use super::operands::operand_of;
use crate::array::{Convert, collect, filled, product};
use crate::error::Result;
use crate::kernels::groups::pick_items;
use crate::kernels::search::Classes;
use crate::kernels::sort::extremes;
use crate::limits;
use crate::machine::primitives::modifiers::cut::{Grid, Intervals, Mode};
use crate::machine::primitives::modifiers::key::classes;
use crate::machine::primitives::verbs::arithmetic::divide;
use crate::machine::primitives::verbs::join::stitch;
use crate::machine::runtime::{Form, Shortcut, Value};
use crate::noun::{Kind, Noun, Shape};
use crate::vocabulary::Primitive::{self, *};

/// `u/.`
pub fn of_groups(u: &Value) -> Option<Shortcut> {
    if let Form::Train(tines) = u.form()?
        && let [left, append, right] = &**tines
        && append.primitive() == Some(Append)
    {
        return Some(side_by_side(Summary::of(left)?, Summary::of(right)?));
    }
    let summary = Summary::of(u)?;
    let oblique = move |y: &Noun| match *y.shape() {
        [rows, columns] if rows.min(columns) > 1 => {
            summary.apply(&Parts::Diagonals { rows, columns }, y)
        }
        _ => Ok(None),
    };
    Some(Shortcut::default().monad(oblique).dyad(move |x, y| match summary.suits(y) {
        true => summary.apply(&Parts::Groups(classes(x, y)?), y),
        false => Ok(None),
    }))
}

/// `(s , t)/.` on a list, as in `({. , #)/.`
fn side_by_side(left: Summary, right: Summary) -> Shortcut {
    Shortcut::default().dyad(move |x, y| {
        if y.rank() != 1 || !left.suits(y) || !right.suits(y) {
            return Ok(None);
        }
        let parts = Parts::Groups(classes(x, y)?);
        let both = left.apply(&parts, y)?.zip(right.apply(&parts, y)?);
        both.map(|(left, right)| stitch(&left, &right)).transpose()
    })
}

/// `u;.n`
pub fn of_pieces(u: &Value, n: i64) -> Option<Shortcut> {
    if n == -3 {
        return of_tiles(u);
    }
    let (summary, mode) = (Summary::of(u)?, Mode::from_number(n)?);
    let apply = move |intervals, y: &Noun| summary.apply(&Parts::Runs(intervals), y);
    Some(Shortcut::default().monad(move |y| apply(Intervals::at_end_item(mode, y)?, y)).dyad(
        move |x, y| match x.is_empty() {
            true => Ok(None),
            false => apply(Intervals::at_marks(mode, x, y.tally())?, y),
        },
    ))
}

/// `];._3`, `,;._3` and `s@,;._3`
fn of_tiles(u: &Value) -> Option<Shortcut> {
    if let Some(primitive @ (Left | Right | Append)) = u.primitive() {
        return Some(Shortcut::default().dyad(move |x, y| {
            let Some(grid) = Grid::new(x, y)? else { return Ok(None) };
            let cell = if primitive == Append { &[grid.offsets.len()] } else { &grid.tile[..] };
            grid.gather(y, 0..grid.starts.len(), &[&grid.frame, cell].concat()).map(Some)
        }));
    }
    let (outer, inner) = match (u.form()?.derivation(), u.form()?) {
        (Some((Atop | At, outer, inner)), _) => (outer, inner?),
        (_, Form::Train(tines)) if tines.len() == 3 && tines[0].primitive() == Some(Cap) => {
            (&tines[1], &tines[2])
        }
        _ => return None,
    };
    let summary = Summary::of(outer).filter(|_| inner.primitive() == Some(Append))?;
    Some(Shortcut::default().dyad(move |x, y| {
        Grid::new(x, y)?.map_or(Ok(None), |grid| summary.apply(&Parts::Tiles(grid), y))
    }))
}

#[derive(Clone, Copy, PartialEq)]
enum Summary {
    Count,
    First,
    Mean,
    Insert(Primitive),
}

impl Summary {
    fn of(u: &Value) -> Option<Summary> {
        match u.form()? {
            Form::Primitive(Tally) => Some(Summary::Count),
            Form::Primitive(Take) => Some(Summary::First),
            Form::Train(tines) if let [sum, over, count] = &**tines => {
                let verbs = (operand_of(Insert, sum)?, over.primitive()?, count.primitive()?);
                (verbs == (Plus, Divide, Tally)).then_some(Summary::Mean)
            }
            _ => operand_of(Insert, u)
                .filter(|verb| matches!(verb, Plus | Larger | Lesser | Or | And | NotEqual))
                .map(Summary::Insert),
        }
    }

    fn suits(self, y: &Noun) -> bool {
        match self {
            _ if y.is_empty() => false,
            Summary::First => y.rank() > 0,
            // The tally of exact numbers is extended.
            Summary::Count => !y.kind().is_exact(),
            Summary::Insert(Or | And | NotEqual) => y.kind() == Kind::Boolean,
            _ => matches!(y.kind(), Kind::Boolean | Kind::Integer | Kind::Float),
        }
    }

    fn apply(self, parts: &Parts, y: &Noun) -> Result<Option<Noun>> {
        let sizes = || Ok(Noun::new(&parts.frame(), parts.sizes()?));
        match self {
            _ if !self.suits(y) => Ok(None),
            Summary::Count => sizes().map(Some),
            Summary::First => parts.firsts(y),
            Summary::Mean => insert(Plus, parts, y)?.map(|sums| divide(sums, sizes()?)).transpose(),
            Summary::Insert(verb) => insert(verb, parts, y),
        }
    }
}

/// `verb/` on each part, unless the general path would find another type or an error.
fn insert(verb: Primitive, parts: &Parts, y: &Noun) -> Result<Option<Noun>> {
    let has_nan = |noun: &Noun| {
        let floats = noun.slice::<f64>().unwrap_or(&[]);
        floats.iter().fold(false, |has, float| has | float.is_nan())
    };
    let may_overflow = |integers: &[i64]| {
        let (least, most) = extremes(integers, |integer| integer);
        least.min(!most).checked_mul(parts.longest() as i64).is_none()
    };
    let has_gap = match parts {
        Parts::Runs(intervals) => runs(intervals).any(|run| run.is_empty()),
        _ => false,
    };
    Ok(Some(match (verb, y.kind()) {
        // Where no two are added, Booleans stay Booleans.
        (Plus, Kind::Boolean) if parts.longest() < 2 => return Ok(None),
        _ if parts.longest() == 0 => return Ok(None),
        (Plus, Kind::Float) => {
            let sums = parts.fold(y, 0.0, |one: f64, sum| one + sum)?;
            return Ok((!has_nan(&sums)).then_some(sums));
        }
        (Plus, Kind::Boolean) => parts.fold(y, 0, |bit: bool, sum| i64::from(bit) + sum),
        (Plus, _) if may_overflow(&y.atoms()?) => return Ok(None),
        (Plus, _) => parts.fold(y, 0, |one: i64, sum| one + sum),
        (Larger | Lesser, _) if has_gap || has_nan(y) => return Ok(None),
        (NotEqual, _) => parts.fold(y, false, |one: bool, other| one ^ other),
        (Larger | Or, Kind::Boolean) => parts.fold(y, false, |one: bool, other| one | other),
        (_, Kind::Boolean) => parts.fold(y, true, |one: bool, other| one & other),
        (Larger, Kind::Integer) => parts.fold(y, i64::MIN, i64::max),
        (_, Kind::Integer) => parts.fold(y, i64::MAX, i64::min),
        (Larger, _) => parts.fold(y, f64::NEG_INFINITY, f64::max),
        _ => parts.fold(y, f64::INFINITY, f64::min),
    }?))
}

enum Parts {
    Groups(Classes),
    Runs(Intervals),
    Diagonals { rows: usize, columns: usize },
    Tiles(Grid),
}

fn runs(intervals: &Intervals) -> impl ExactSizeIterator<Item = Range<usize>> {
    (0..intervals.count()).map(|index| intervals.get(index))
}

impl Parts {
    fn frame(&self) -> Shape {
        Shape::from_slice(&[match self {
            Parts::Groups(classes) => classes.firsts.len(),
            Parts::Runs(intervals) => intervals.count(),
            Parts::Diagonals { rows, columns } => rows + columns - 1,
            Parts::Tiles(grid) => return grid.frame.clone(),
        }])
    }

    fn sizes(&self) -> Result<Vec<i64>> {
        match *self {
            Parts::Groups(ref classes) => classes.sizes(),
            Parts::Runs(ref intervals) => collect(runs(intervals).map(|run| run.len() as i64)),
            Parts::Diagonals { rows, columns } => {
                let size = |nth: usize| nth.min(rows + columns - nth).min(self.longest()) as i64;
                collect((1..rows + columns).map(size))
            }
            Parts::Tiles(ref grid) => filled(grid.starts.len(), grid.offsets.len() as i64),
        }
    }

    fn firsts(&self, y: &Noun) -> Result<Option<Noun>> {
        match self {
            Parts::Groups(classes) => {
                pick_items(y, classes.firsts.iter().map(|&first| first as usize)).map(Some)
            }
            Parts::Runs(intervals)
                if intervals.count() > 0 && runs(intervals).all(|run| !run.is_empty()) =>
            {
                pick_items(y, runs(intervals).map(|run| run.start)).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// No part has more items than this. It is less than 2 only if all parts have.
    fn longest(&self) -> usize {
        match self {
            Parts::Groups(classes) => classes.of.len() + 1 - classes.firsts.len(),
            Parts::Runs(intervals) => runs(intervals).map(|run| run.len()).fold(0, usize::max),
            Parts::Diagonals { rows, columns } => *rows.min(columns),
            Parts::Tiles(grid) => grid.offsets.len(),
        }
    }

    /// Combines the items of each part, from the right.
    fn fold<A: Convert + Copy, T: Convert + Copy>(
        &self,
        y: &Noun,
        neutral: T,
        combine: impl Fn(A, T) -> T,
    ) -> Result<Noun> {
        let (atoms, width, mut shape) = (y.atoms::<A>()?, y.item_size(), self.frame());
        if matches!(self, Parts::Groups(_) | Parts::Runs(_)) {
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
            Parts::Diagonals { .. } => {
                for (row, item) in atoms.chunks_exact(width).enumerate().rev() {
                    absorb(&mut totals[row..], item);
                }
            }
            Parts::Tiles(grid) => {
                for (total, start) in totals.iter_mut().zip(&grid.starts) {
                    limits::poll()?;
                    let tile = grid.offsets.iter().map(|offset| &atoms[start + offset]);
                    *total = tile.rfold(neutral, step);
                }
            }
        }
        Ok(Noun::new(&shape, totals))
    }
}
