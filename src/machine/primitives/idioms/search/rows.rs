//! Searches and sorts of each row of an array, with no noun made for a row.

use super::operands::{direction_of, end_of, operand_of};
use crate::array::{allocate, filled, product};
use crate::error::Result;
use crate::kernels::search::{Answer, End, locate, locate_in_rows};
use crate::kernels::sort::{Direction, grade_runs, sort_runs};
use crate::machine::primitives::modifiers::rank::three_numbers;
use crate::machine::primitives::verbs::select::from_each;
use crate::machine::runtime::{Shortcut, Value};
use crate::noun::{Element, Kind, Noun, Shape, for_kind};
use crate::vocabulary::Primitive::*;

/// `u"n`
pub fn recognise(u: &Value, n: &Noun) -> Option<Shortcut> {
    let shortcut = Shortcut::default();
    let ranks = || three_numbers(n).ok();
    if let Some(end) = end_of(u) {
        let [_, 1, right @ (0 | 1)] = ranks()? else { return None };
        return Some(shortcut.dyad(move |x, y| search_rows::<i64>(x, y, right as usize, end)));
    }
    if u.primitive() == Some(Member) {
        let [_, left @ (0 | 1), 1] = ranks()? else { return None };
        return Some(
            shortcut.dyad(move |x, y| search_rows::<bool>(y, x, left as usize, End::First)),
        );
    }
    if let Some(primitive) = u.primitive() {
        return match (primitive, ranks()?) {
            (_, [1, 1, 1]) if let Some(direction) = direction_of(primitive) => Some(
                shortcut
                    .monad(move |y| grade_rows(y, direction))
                    .dyad(move |x, y| sort_rows(x, y, direction)),
            ),
            (NotEqual, [1, ..]) => Some(shortcut.monad(sieve_rows)),
            (Nub, [1, ..]) => {
                Some(shortcut.monad(|y| sieve_rows(y)?.map(|new| keep(y, &new, true)).transpose()))
            }
            (Not, [_, 1, 1]) => Some(shortcut.dyad(less_rows)),
            _ => None,
        };
    }
    if let Some((Compose, u, Some(Value::Noun(sought)))) = u.form()?.derivation() {
        let (end, sought) = (end_of(u)?, sought.clone());
        let applies = ranks()?[0] == 1 && sought.rank() <= 1 && !sought.is_sparse();
        return applies.then(|| shortcut.monad(move |y| search_rows::<i64>(y, &sought, 1, end)));
    }
    let direction = direction_of(operand_of(Reflex, u)?)?;
    (ranks()?[0] == 1).then(|| {
        shortcut.monad(move |y| {
            y.shape().last().map_or(Ok(None), |&length| sort_runs(y, length, direction))
        })
    })
}

/// `/:"1 y`
fn grade_rows(y: &Noun, direction: Direction) -> Result<Option<Noun>> {
    let Some(&width) = y.shape().last().filter(|_| !y.is_empty()) else { return Ok(None) };
    Ok(Some(Noun::new(y.shape(), grade_runs(&y.run(0, &[y.len()])?, width, direction)?)))
}

/// `x /:"1 y`
fn sort_rows(x: &Noun, y: &Noun, direction: Direction) -> Result<Option<Noun>> {
    if x.shape() != y.shape() {
        return Ok(None);
    }
    grade_rows(y, direction)?.map_or(Ok(None), |order| from_each(&order, x, x.rank() - 1))
}

/// `~:"1 y`
fn sieve_rows(y: &Noun) -> Result<Option<Noun>> {
    // A float is new if it equals none that was kept, though it may equal one that was not.
    let Some(&width) = y.shape().last().filter(|_| y.kind() != Kind::Float) else {
        return Ok(None);
    };
    let Some(firsts) = locate_in_rows::<i64>(y, y, false, End::First)? else { return Ok(None) };
    let mut sieve = allocate(y.len())?;
    for row in firsts.chunks(width) {
        sieve.extend(row.iter().enumerate().map(|(place, &first)| first == place as i64));
    }
    Ok(Some(Noun::new(y.shape(), sieve)))
}

/// `x -."1 y`
fn less_rows(x: &Noun, y: &Noun) -> Result<Option<Noun>> {
    let is_widened = y.kind() > x.kind();
    if is_widened || x.rank() < 2 || y.rank() > 1 && x.split_shape(1).0 != y.split_shape(1).0 {
        return Ok(None);
    }
    search_rows::<bool>(y, x, 1, End::First)?.map(|found| keep(x, &found, false)).transpose()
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

/// Looks in each row of `table` for the cells of `sought`, of rank 0 or 1, that go with it.
fn search_rows<A: Answer>(
    table: &Noun,
    sought: &Noun,
    rank: usize,
    end: End,
) -> Result<Option<Noun>> {
    let (rows, (frame, cell)) = (table.split_shape(1).0, sought.split_shape(rank));
    if rows.is_empty() && !sought.is_empty() {
        return locate::<A>(table, sought, end, None).map(Some);
    }
    let shape: Shape = match frame {
        [] => rows.iter().chain(cell).copied().collect(),
        _ if frame.starts_with(rows) => sought.shape().into(),
        _ => return Ok(None),
    };
    let answers = locate_in_rows::<A>(table, sought, frame.is_empty(), end)?;
    Ok(answers.map(|answers| Noun::new(&shape, answers)))
}
