//! Idioms of searching, sorting, key and cut.

use std::cell::RefCell;

use crate::array::{Convert, collect};
use crate::error::Result;
use crate::kernels::search::{Answer, Classes, End, Prepared, locate, locate_in_rows};
use crate::kernels::sort::{Direction, sort_runs};
use crate::noun::{Kind, Noun, Shape};
use crate::primitives::modifiers::cut::{Intervals, Mode};
use crate::primitives::modifiers::key::classes;
use crate::primitives::modifiers::rank::three_numbers;
use crate::runtime::{Form, Shortcut, Value};
use crate::vocabulary::Primitive::{self, *};

pub fn recognise(form: &Form) -> Option<Shortcut> {
    match form.derivation()? {
        (Key, u, _) if u.primitive() == Some(Tally) => Some(Shortcut::default().dyad(key_counts)),
        (Key, u, _) => key_reduction(operand_of(Insert, u)?),
        (Cut, u, Some(Value::Noun(n))) if u.primitive() == Some(Tally) => {
            Some(piece_lengths(Mode::from_number(n.as_integer()?)?))
        }
        (Compose, Value::Noun(table), Some(v)) => Some(fixed_table::<i64>(table, end_of(v)?)),
        (Compose, u, Some(Value::Noun(table))) if u.primitive() == Some(Member) => {
            Some(fixed_table::<bool>(table, End::First))
        }
        (Rank, u, Some(Value::Noun(n))) => on_rows(u, n),
        _ => None,
    }
}

/// The primitive that this adverb was applied to, if the value was made so.
fn operand_of(adverb: Primitive, value: &Value) -> Option<Primitive> {
    let (modifier, u, _) = value.form()?.derivation()?;
    u.primitive().filter(|_| modifier == adverb)
}

/// Which match a verb finds, if it is `i.` or `i:`.
fn end_of(verb: &Value) -> Option<End> {
    match verb.primitive()? {
        Integers => Some(End::First),
        Steps => Some(End::Last),
        _ => None,
    }
}

/// `x #/. y`
fn key_counts(x: &Noun, y: &Noun) -> Result<Option<Noun>> {
    Ok(Some(Noun::list(classes(x, y)?.sizes()?)))
}

/// `x +//. y`, `x >.//. y` and `x <.//. y` on a list.
fn key_reduction(verb: Primitive) -> Option<Shortcut> {
    if !matches!(verb, Plus | Larger | Lesser) {
        return None;
    }
    Some(Shortcut::default().dyad(move |x, y| {
        let kind = y.kind();
        if y.rank() != 1 || !matches!(kind, Kind::Boolean | Kind::Integer | Kind::Float) {
            return Ok(None);
        }
        let classes = &classes(x, y)?;
        let number = |float: f64| (!float.is_nan()).then_some(float);
        match (verb, kind) {
            // Where no two are added, Booleans stay Booleans.
            _ if classes.firsts.len() == y.len() => Ok((!y.is_empty()).then(|| y.clone())),
            (Plus, Kind::Float) => reduce(classes, y, 0.0, |one, other| number(one + other)),
            (Plus, _) => reduce(classes, y, 0, i64::checked_add),
            (_, Kind::Boolean) if verb == Larger => reduce(classes, y, false, |a, b| Some(a | b)),
            (_, Kind::Boolean) => reduce(classes, y, true, |a, b| Some(a & b)),
            (Larger, Kind::Integer) => reduce(classes, y, i64::MIN, |a, b| Some(a.max(b))),
            (_, Kind::Integer) => reduce(classes, y, i64::MAX, |a, b| Some(a.min(b))),
            (Larger, _) => reduce(classes, y, f64::NEG_INFINITY, |a, b| Some(number(a)?.max(b))),
            _ => reduce(classes, y, f64::INFINITY, |a, b| Some(number(a)?.min(b))),
        }
    }))
}

/// Combines the atoms of each class from the right, unless some step has no result.
fn reduce<T: Convert + Copy>(
    classes: &Classes,
    y: &Noun,
    neutral: T,
    combine: impl Fn(T, T) -> Option<T>,
) -> Result<Option<Noun>> {
    let mut totals = collect(classes.firsts.iter().map(|_| neutral))?;
    for (&class, &atom) in classes.of.iter().zip(y.atoms::<T>()?.iter()).rev() {
        let total = &mut totals[class as usize];
        let Some(combined) = combine(atom, *total) else { return Ok(None) };
        *total = combined;
    }
    Ok(Some(Noun::list(totals)))
}

/// `#;.n`
fn piece_lengths(mode: Mode) -> Shortcut {
    fn lengths(intervals: Intervals) -> Result<Option<Noun>> {
        let lengths = (0..intervals.count()).map(|index| intervals.get(index).len() as i64);
        Ok(Some(Noun::list(collect(lengths)?)))
    }
    Shortcut::default().monad(move |y| lengths(Intervals::at_end_item(mode, y)?)).dyad(
        move |x, y| match x.is_empty() {
            true => Ok(None),
            false => lengths(Intervals::at_marks(mode, x, y.tally())?),
        },
    )
}

/// `m&i.`, `m&i:` and `e.&n` keep an index of the table, once they are used a second time.
fn fixed_table<A: Answer>(table: &Noun, end: End) -> Shortcut {
    let (table, prepared) = (table.clone(), RefCell::new(None));
    Shortcut::default().monad(move |y| match &mut *prepared.borrow_mut() {
        _ if table.is_sparse() => Ok(None),
        Some(prepared) => locate::<A>(&table, y, end, Some(prepared)).map(Some),
        unused => {
            *unused = Some(Prepared::default());
            Ok(None)
        }
    })
}

/// A search or a sort that is applied to each row.
fn on_rows(u: &Value, n: &Noun) -> Option<Shortcut> {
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
    if let Some((Compose, u, Some(Value::Noun(sought)))) = u.form()?.derivation() {
        let (end, sought) = (end_of(u)?, sought.clone());
        let applies = ranks()?[0] == 1 && sought.rank() <= 1 && !sought.is_sparse();
        return applies.then(|| shortcut.monad(move |y| search_rows::<i64>(y, &sought, 1, end)));
    }
    let direction = match operand_of(Reflex, u)? {
        GradeUp => Direction::Up,
        GradeDown => Direction::Down,
        _ => return None,
    };
    (ranks()?[0] == 1).then(|| {
        shortcut.monad(move |y| {
            y.shape().last().map_or(Ok(None), |&length| sort_runs(y, length, direction))
        })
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
