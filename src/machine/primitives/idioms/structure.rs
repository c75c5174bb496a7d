//! Idioms of selection and joining: changing an array in place, and doing all its cells at once.

use crate::array::{View, filled, product};
use crate::error::Result;
use crate::machine::primitives::modifiers::{amend, rank};
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::primitives::verbs::{
    boxes, comparison, copy, join, logic, replace, rotate, select, take,
};
use crate::machine::runtime::{Form, Shortcut, Side, Value};
use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};

pub fn recognise(form: &Form) -> Option<Shortcut> {
    let shortcut = Shortcut::default();
    if form.primitive() == Some(Append) {
        return Some(shortcut.update(Side::Left, join::append_in_place));
    }
    match form.derivation()? {
        (Amend, Value::Noun(m), _) if !amend::is_gerund(m) => {
            let m = m.clone();
            Some(shortcut.update(Side::Right, move |y, x| replace::replace_in_place(x, &m, y)))
        }
        (Insert, u, _) if is_append_each(u) => Some(shortcut.monad(join_contents)),
        (Insert, ..) => {
            let operation = StructuralVerb::of(form)?;
            Some(shortcut.monad(move |y| operation.monad(y, 0)))
        }
        (Rank, u, Some(Value::Noun(n))) => {
            let for_monad = StructuralVerb::of(u.form()?)?;
            let (for_dyad, [monad, left, right]) =
                (for_monad.clone(), rank::three_numbers(n).ok()?);
            let shortcut = shortcut.monad(move |y| for_monad.monad(y, y.frame_rank(monad)));
            Some(
                shortcut.dyad(move |x, y| {
                    for_dyad.dyad((x, x.frame_rank(left)), (y, y.frame_rank(right)))
                }),
            )
        }
        _ => None,
    }
}

fn is_append_each(verb: &Value) -> bool {
    let Some((Under, u, Some(v))) = verb.form().and_then(Form::derivation) else { return false };
    (u.primitive(), v.primitive()) == (Some(Append), Some(Greater))
}

/// `,&.>/ y` on a list of lists, without copying what has been joined at every step.
fn join_contents(y: &Noun) -> Result<Option<Noun>> {
    let is_list = |contents: &Noun| contents.rank() <= 1 && !contents.is_sparse();
    if y.rank() != 1 || y.len() < 2 || !y.slice().unwrap_or_default().iter().all(is_list) {
        return Ok(None);
    }
    join::raze(y).map(|list| Some(Noun::atom(list)))
}

/// A structural verb that can leave some leading axes alone.
#[derive(Clone)]
enum StructuralVerb {
    Plain(Primitive),
    Filled(Primitive, Noun),
    Inserted(Primitive),
    Bound(Side, Noun, Box<StructuralVerb>),
}

impl StructuralVerb {
    fn of(form: &Form) -> Option<StructuralVerb> {
        if let Some(primitive) = form.primitive() {
            let is_structural =
                matches!(primitive, Match | Less | Reverse | Transpose | Tally | From)
                    || matches!(
                        primitive,
                        Append | Stitch | Laminate | Take | Tail | Drop | Curtail
                    );
            return is_structural.then_some(StructuralVerb::Plain(primitive));
        }
        let bound = |side, noun: &Noun, verb: &Value| {
            let operation = StructuralVerb::of(verb.form()?).filter(|_| !noun.is_sparse())?;
            Some(StructuralVerb::Bound(side, noun.clone(), Box::new(operation)))
        };
        match form.derivation()? {
            (Insert, u, _) => u
                .primitive()
                .filter(|u| matches!(u, Append | Stitch | Link))
                .map(StructuralVerb::Inserted),
            (Fit, u, Some(Value::Noun(fill))) => u
                .primitive()
                .filter(|u| matches!(u, Append | Reverse | Take))
                .map(|u| StructuralVerb::Filled(u, fill.clone())),
            (Compose, Value::Noun(m), Some(v)) => bound(Side::Left, m, v),
            (Compose, u, Some(Value::Noun(n))) => bound(Side::Right, n, u),
            _ => None,
        }
    }

    fn monad(&self, y: &Noun, frame: usize) -> Result<Option<Noun>> {
        // Empty frames and empty cells have rules of their own.
        if y.is_empty() {
            return Ok(None);
        }
        let (outer, cell) = y.shape().split_at(frame);
        let with_cells = |cell: &[usize]| y.clone().reshaped(&[outer, cell].concat());
        let (first, last) = (Noun::atom(1_i64), Noun::atom(-1_i64));
        Ok(Some(match (self, cell) {
            (StructuralVerb::Bound(Side::Left, x, verb), _) => {
                return verb.dyad((x, 0), (y, frame));
            }
            (StructuralVerb::Bound(Side::Right, n, verb), _) => {
                return verb.dyad((y, frame), (n, 0));
            }
            (StructuralVerb::Inserted(primitive), [(2..), ..]) => {
                return insert(*primitive, y, frame);
            }
            (StructuralVerb::Filled(Reverse, fill), _) => {
                rotate::rotate_with(&last, y, frame, Some(fill))
            }
            (StructuralVerb::Plain(primitive), _) => match (primitive, cell) {
                (Less, _) => boxes::enclose_cells(y, frame),
                (Tally, _) if !y.kind().is_exact() => {
                    let tally = cell.first().map_or(1, |&tally| tally as i64);
                    Ok(Noun::new(outer, filled(product(outer), tally)?))
                }
                (Reverse, _) => rotate::reverse_within(y, frame),
                (Transpose, _) => {
                    let axes = (0..frame).chain((frame..y.rank()).rev());
                    View::of(y).regroup(axes.map(|axis| [axis])).to_noun()
                }
                (Append, _) => with_cells(&[product(cell)]),
                (Stitch, [tally, item @ ..]) => with_cells(&[*tally, product(item)]),
                (Laminate, _) => with_cells(&[&[1], cell].concat()),
                (Take, _) => select::from_within(&Noun::count(0), y, frame),
                (Tail, _) => select::from_within(&last, y, frame),
                (Drop, _) => take::drop_within(&first, y, frame),
                (Curtail, _) => take::drop_within(&last, y, frame),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        }?))
    }

    fn dyad(&self, (x, left): (&Noun, usize), (y, frame): (&Noun, usize)) -> Result<Option<Noun>> {
        let (primitive, fill) = match self {
            _ if x.is_empty() || y.is_empty() => return Ok(None),
            StructuralVerb::Plain(primitive) => (*primitive, None),
            StructuralVerb::Filled(primitive, fill) => (*primitive, Some(fill)),
            _ => return Ok(None),
        };
        let is_one_list = left == 0 && x.rank() <= 1;
        let is_paired = x.shape()[..left] == y.shape()[..frame];
        Ok(Some(match primitive {
            Append => join::append_cells((x, x.rank() - left), (y, y.rank() - frame), fill),
            Match if frame + left > 0 => return match_cells((x, left), (y, frame)),
            From if x.has_boxes() => return Ok(None),
            From if left == 0 => select::from_within(x, y, frame),
            From if is_paired => return select::from_each(x, y, frame),
            Take if is_one_list => take::take_with(x, y, frame, fill),
            Drop if is_one_list => take::drop_within(x, y, frame),
            Tally if is_one_list => copy::copy_with(x, y, frame, fill),
            Reverse if is_one_list => rotate::rotate_with(x, y, frame, fill),
            Reverse if is_paired && x.rank() == left && fill.is_none() => rotate::rotate_each(x, y),
            _ => return Ok(None),
        }?))
    }
}

/// `,/`, `,./` or `;/` on cells that have at least two items.
fn insert(primitive: Primitive, y: &Noun, frame: usize) -> Result<Option<Noun>> {
    let (outer, cell) = y.shape().split_at(frame);
    let across = || {
        let axes = (0..frame).chain([frame + 1, frame]).chain(frame + 2..y.rank());
        View::of(y).regroup(axes.map(|axis| [axis])).to_noun()
    };
    Ok(Some(match (primitive, cell) {
        (Append, [_]) => Ok(y.clone()),
        (Append, [items, rows, rest @ ..]) => {
            y.clone().reshaped(&[outer, &[items * rows], rest].concat())
        }
        (Stitch, [_, _]) => across(),
        (Stitch, [items, rows, columns, rest @ ..]) => {
            across()?.reshaped(&[outer, &[*rows, items * columns], rest].concat())
        }
        (Link, _) if !y.has_boxes() => boxes::enclose_cells(y, frame + 1),
        (Link, [_]) if frame == 0 => {
            join::append(&boxes::enclose_cells(&take::curtail(y)?, 1)?, &take::tail(y)?)
        }
        _ => return Ok(None),
    }?))
}

/// `-:` on cells of one shape, after frames of so many axes: all their atoms are equal.
fn match_cells((x, left): (&Noun, usize), (y, right): (&Noun, usize)) -> Result<Option<Noun>> {
    let cell = &y.shape()[right..];
    if x.shape()[left..] != *cell || x.kind().is_exact() || y.kind().is_exact() {
        return Ok(None);
    }
    let equal = Atomic::new(&comparison::EQUAL).ranked(x, cell.len(), y, cell.len())?;
    let Some(equal) = equal else { return Ok(None) };
    let frame = left.max(right);
    let rows = equal.run(0, &[&equal.shape()[..frame], &[product(cell)]].concat())?;
    Atomic::new(&logic::AND).insert(&rows, frame)
}
