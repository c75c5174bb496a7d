//! Searches and sorts of each row of an array, with no noun made for a row.

use crate::array::{Cells, allocate, filled, product};
use crate::error::Result;
use crate::kernels::search::{self, Answer, End, locate_in_rows, sieve_rows};
use crate::kernels::sort::{Direction, grade_runs, sort_runs};
use crate::machine::primitives::verbs::order;
use crate::machine::primitives::verbs::select::from_each;
use crate::noun::{Element, Kind, Noun, Shape, for_kind};

pub fn grade(y: Cells, direction: Direction) -> Result<Option<Noun>> {
    let (&[width], y) = (y.cell(), y.noun) else { return Ok(None) };
    Ok(Some(Noun::new(y.shape(), grade_runs(&y.run(0, &[y.len()])?, width, direction)?)))
}

pub fn sort(x: Cells, y: Cells, direction: Direction) -> Result<Option<Noun>> {
    match *y.cell() {
        _ if x.noun.shape() != y.noun.shape() || x.frame != y.frame => Ok(None),
        [width]
            if x.noun.is(y.noun)
                && let Some(sorted) = sort_runs(y.noun, width, direction)? =>
        {
            Ok(Some(sorted))
        }
        _ => grade(y, direction)?.map_or(Ok(None), |order| from_each(&order, x.noun, x.frame)),
    }
}

pub fn interval_index(x: Cells, y: Cells) -> Result<Option<Noun>> {
    let has_items = x.frame == 0 && y.rank() + 1 >= x.rank();
    has_items.then(|| order::interval_index(x.noun, y.noun)).transpose()
}

pub fn nub(y: Cells) -> Result<Option<Noun>> {
    nub_sieve(y)?.map(|new| keep(y.noun, &new, true)).transpose()
}

pub fn nub_sieve(y: Cells) -> Result<Option<Noun>> {
    // A float is new if it equals none that was kept, though it may equal one that was not.
    let may_be_inexact = matches!(y.noun.kind(), Kind::Float | Kind::Boxed);
    let (&[width], y, false) = (y.cell(), y.noun, may_be_inexact) else {
        return Ok(None);
    };
    if let Some(sieve) = sieve_rows(y, width) {
        return sieve.map(Some);
    }
    let Some(firsts) = locate_in_rows::<i64>(y, y, false, End::First)? else { return Ok(None) };
    let mut sieve = allocate(y.len())?;
    for row in firsts.chunks(width) {
        sieve.extend(row.iter().enumerate().map(|(place, &first)| first == place as i64));
    }
    Ok(Some(Noun::new(y.shape(), sieve)))
}

pub fn less(x: Cells, y: Cells) -> Result<Option<Noun>> {
    let is_widened = y.noun.kind() > x.noun.kind();
    if is_widened || x.rank() != 1 || y.rank() > 1 || y.frame > 0 && x.outer() != y.outer() {
        return Ok(None);
    }
    locate::<bool>(y, x, End::First)?.map(|found| keep(x.noun, &found, false)).transpose()
}

/// The atoms of each row that have this mark, and then fill. There must be some atoms.
fn keep(y: &Noun, marks: &Noun, wanted: bool) -> Result<Noun> {
    let (marks, mut shape) = (marks.atoms::<bool>()?, Shape::from_slice(y.shape()));
    let width = shape[y.rank() - 1];
    let count = |row: &[bool]| row.iter().filter(|&&mark| mark == wanted).count();
    let longest = marks.chunks(width).map(count).fold(0, usize::max);
    shape[y.rank() - 1] = longest;
    for_kind!(y.kind(), T => {
        // Every atom is written, and one that is not kept is then overwritten, so nothing branches.
        let mut kept = filled(product(&shape) + 1, <T as Element>::fill())?;
        for (row, (atoms, marks)) in y.atoms::<T>()?.chunks(width).zip(marks.chunks(width)).enumerate() {
            let mut place = row * longest;
            for (atom, &mark) in atoms.iter().zip(marks) {
                kept[place].clone_from(atom);
                place += usize::from(mark == wanted);
            }
            kept[place] = <T as Element>::fill();
        }
        kept.pop();
        Ok(Noun::new(&shape, kept))
    })
}

/// Looks in each cell of `table` for what is in the cell of `sought` that goes with it.
pub fn locate<A: Answer>(table: Cells, sought: Cells, end: End) -> Result<Option<Noun>> {
    if table.frame == 0 && sought.rank() + 1 >= table.rank() {
        return search::locate::<A>(table.noun, sought.noun, end, None).map(Some);
    }
    let shape: Shape = match sought.outer() {
        _ if table.rank() != 1 => return Ok(None),
        [] => table.outer().iter().chain(sought.cell()).copied().collect(),
        frame if frame.starts_with(table.outer()) => sought.noun.shape().into(),
        _ => return Ok(None),
    };
    let answers = locate_in_rows::<A>(table.noun, sought.noun, sought.frame == 0, end)?;
    Ok(answers.map(|answers| Noun::new(&shape, answers)))
}
