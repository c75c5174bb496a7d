//! Structural verbs on sparse arrays. They move the entries and never visit the other places.
//! A `frame` is a number of leading axes to leave alone.

use std::ops::Range;

use super::entries::{
    Entries, can_be_sparse, differing, lengths, other_axes, place_count, spread, unsuitable,
};
use crate::array::{collect, common_kind, product};
use crate::error::{Argument, Result};
use crate::machine::primitives::verbs::selection::{Choice, Selection, choices, places};
use crate::machine::primitives::verbs::{copy, replace, rotate, shape, take, transpose};
use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};

/// There is no result for a case that must go by way of a dense array.
type SparseResult = Result<Option<Noun>>;

pub fn monad(primitive: Primitive, y: &Noun, frame: usize) -> SparseResult {
    let (outer, cell) = y.shape().split_at(frame);
    let Some((&length, item)) = cell.split_first() else { return Ok(None) };
    let with_cells = |cell: &[usize]| {
        Entries::of(y).map(|entries| Entries { shape: [outer, cell].concat().into(), ..entries })
    };
    let (first, last) = (Noun::count(0), Noun::atom(-1_i64));
    Ok(Some(match primitive {
        Append => with_cells(&[place_count(cell)?])?.into_noun(),
        Laminate => with_axis(y, frame, with_cells(&[&[1], cell].concat())?),
        Stitch if item.is_empty() => with_cells(&[length, 1])?.with_axes(other_axes(&[], y.rank())),
        Stitch => with_cells(&[length, place_count(item)?])?.into_noun(),
        Reverse => like(y, along(&Entries::of(y)?, frame, &[length], |at| [length - 1 - at])?),
        Transpose => transposed(y, (0..frame).chain((frame..y.rank()).rev()).collect()),
        Take if length > 0 => return dyad(From, &first, y, frame),
        Tail if length > 0 => return dyad(From, &last, y, frame),
        Drop => return dyad(Drop, &Noun::count(1), y, frame),
        Curtail => return dyad(Drop, &last, y, frame),
        _ => return Ok(None),
    }?))
}

/// A dyad whose left argument says what to do with each cell of a sparse right one.
pub fn dyad(primitive: Primitive, x: &Noun, y: &Noun, frame: usize) -> SparseResult {
    let cell = &y.shape()[frame..];
    if !y.is_sparse() || cell.is_empty() || x.rank() > 1 && primitive != From {
        return Ok(None);
    }
    Ok(Some(match primitive {
        From if x.has_boxes() && frame > 0 => return Ok(None),
        From if x.has_boxes() => return from_boxed(x, y),
        From => {
            let chosen = chosen(&Entries::of(y)?, frame, x.shape(), &places(x, cell[0])?)?;
            if x.rank() == 0 { without_axis(y, frame, chosen) } else { like(y, chosen) }
        }
        Tally if x.rank() == 1 && x.len() == cell[0] && x.atoms::<i64>().is_ok() => {
            return dyad(From, &copy::indices(x)?, y, frame);
        }
        Take | Drop | Reverse if x.len() <= cell.len() => {
            let counts = match primitive {
                Reverse => x.atoms::<i64>()?[..].into(),
                _ => take::counts(x, cell)?,
            };
            let mut entries = Entries::of(y)?;
            for (axis, &count) in (frame..).zip(&counts) {
                entries = shifted(&entries, axis, primitive, count)?;
            }
            like(y, entries)
        }
        Transpose if frame == 0 && !x.has_boxes() => {
            transposed(y, transpose::axis_groups(x, y.rank())?.into_iter().flatten().collect())
        }
        Shape if frame == 0 && !y.is_empty() => {
            let shape = [&shape::frame(x, y.tally())?[..], y.item_shape()].concat();
            let count = place_count(&shape)?;
            Entries::of(y)?
                .moved(shape.into(), |place| (place..count).step_by(y.len()))?
                .into_noun()
        }
        _ => return Ok(None),
    }?))
}

/// Takes, drops or rotates along one axis. Taking too much pads with the element.
fn shifted(entries: &Entries, axis: usize, primitive: Primitive, count: i64) -> Result<Entries> {
    let length = entries.shape[axis];
    let (kept, new_length): (Range<usize>, usize) = match primitive {
        Take => (take::taken(count, length), count.unsigned_abs() as usize),
        Drop => (take::left(count, length), take::left(count, length).len()),
        _ => {
            let first = rotate::turn(count, length);
            return along(entries, axis, &[length], |at| [(at + length - first) % length]);
        }
    };
    let start = if count < 0 { new_length - kept.len() } else { 0 };
    along(entries, axis, &[new_length], |at| kept.contains(&at).then(|| start + at - kept.start))
}

/// Replaces an axis by others, moving each item to the places on them that `targets` gives.
fn along<Targets: IntoIterator<Item = usize>>(
    entries: &Entries,
    axis: usize,
    lengths: &[usize],
    targets: impl Fn(usize) -> Targets,
) -> Result<Entries> {
    let (outer, inner) = (&entries.shape[..axis], &entries.shape[axis + 1..]);
    let (before, after, size) = (entries.shape[axis], product(lengths), product(inner));
    entries.moved([outer, lengths, inner].concat().into(), |place| {
        let (item, within) = (place / size, place % size);
        let targets = targets(item % before).into_iter();
        targets.map(move |target| (item / before * after + target) * size + within)
    })
}

/// Replaces an axis by the items at these places, arranged in this shape.
fn chosen(entries: &Entries, axis: usize, shape: &[usize], places: &[usize]) -> Result<Entries> {
    let mut uses = collect(places.iter().copied().enumerate())?;
    uses.sort_unstable_by_key(|&(_, place)| place);
    along(entries, axis, shape, |at| {
        let from_first = uses[uses.partition_point(|&(_, place)| place < at)..].iter();
        from_first.take_while(move |&&(_, place)| place == at).map(|&(target, _)| target)
    })
}

fn from_boxed(x: &Noun, y: &Noun) -> SparseResult {
    let mut entries = Entries::of(y)?;
    let selection = match x.slice::<Noun>() {
        Some([index]) if x.rank() == 0 && index.has_boxes() => {
            for (axis, choice) in
                choices(index, y.shape(), Argument::Left)?.iter().enumerate().rev()
            {
                if let Choice::Places { shape, places } = choice {
                    entries = chosen(&entries, axis, shape, places)?;
                }
            }
            return like(y, entries).map(Some);
        }
        Some([index]) if x.rank() == 0 => Selection::new(index, y.shape(), Argument::Left)?,
        _ => match replace::index_rows(x) {
            Ok(rows) => Selection::scattered(&rows, y.shape(), Argument::Left)?,
            Err(_) => return Ok(None),
        },
    };
    let (named, cell) = y.shape().split_at(selection.axes);
    entries.shape = [&[product(named)], cell].concat().into();
    let cells = places(&selection.cells, product(named))?;
    like(y, chosen(&entries, 0, &selection.frame, &cells)?).map(Some)
}

/// `x m} y`
pub fn amend(x: &Noun, m: &Noun, y: &Noun) -> Result<Noun> {
    let entries = Entries::of(y)?;
    let selection = replace::amended(m, y.shape())?;
    replace::check_fit(x, &selection.shape(y.shape()))?;
    let kind = common_kind([&entries.element, x])?;
    if !can_be_sparse(kind) {
        return Err(unsuitable(kind));
    }
    let (named, cell) = y.shape().split_at(selection.axes);
    let places = spread(&places(&selection.cells, product(named))?, product(cell))?;
    let values = shape::reshape(&Noun::count(places.len()), &shape::ravel(x.dense()?)?)?;
    let amended = entries.clone().overwritten(&places, &values)?;
    if x.rank() > 0 {
        return like(y, amended);
    }
    // Writing the element, as an atom, to places where nothing was stored leaves nothing stored.
    let differs = differing(&amended.values, &amended.element)?;
    let is_stored = |(place, &differs)| differs || entries.places.binary_search(place).is_ok();
    let mask = collect(amended.places.iter().zip(differs.atoms::<bool>()?.iter()).map(is_stored))?;
    like(y, amended.keeping(&Noun::list(mask))?)
}

/// `x , y`, `x ,. y` or `x ,: y`, where neither needs fill.
pub fn join(primitive: Primitive, x: &Noun, y: &Noun) -> SparseResult {
    let leader = if x.is_sparse() { x } else { y };
    let Some(parts) =
        leader.as_sparse().filter(|_| can_be_sparse(x.kind()) && can_be_sparse(y.kind()))
    else {
        return Ok(None);
    };
    let highest = x.rank().max(y.rank());
    let (axis, rank) = match primitive {
        Append => (0, highest),
        Laminate => (0, highest + 1),
        _ => (1, highest.max(2)),
    };
    let entries = |noun: &Noun| -> Result<Entries> {
        let noun = match (primitive, noun.rank()) {
            (Stitch, 0) => &shape::reshape(&Noun::count(leader.tally()), noun)?,
            _ => noun,
        };
        let mut entries = Entries::around(noun, &parts.element)?;
        if noun.rank() < rank {
            entries.shape.insert(axis.min(noun.rank()), 1);
        }
        Ok(entries)
    };
    let (left, right) = (entries(x)?, entries(y)?);
    let others = |shape: &[usize]| lengths(shape, &other_axes(&[axis], shape.len()));
    if [left.shape.len(), right.shape.len()] != [rank; 2]
        || others(&left.shape) != others(&right.shape)
    {
        return Ok(None);
    }
    let (offset, length) = (left.shape[axis], left.shape[axis] + right.shape[axis]);
    let right = along(&right, axis, &[length], |at| [offset + at])?;
    let left = along(&left, axis, &[length], |at| [at])?;
    let joined = left.overwritten(&right.places, &right.values)?;
    match primitive {
        Stitch if leader.rank() == 1 && rank == 2 => joined.with_axes(parts.axes.clone()),
        _ => like(leader, joined),
    }
    .map(Some)
}

fn transposed(y: &Noun, order: Vec<usize>) -> Result<Noun> {
    let axes = (0..y.rank()).filter(|&axis| is_sparse_axis(y, order[axis])).collect();
    Entries::of(y)?.transposed(&order)?.with_axes(axes)
}

fn is_sparse_axis(noun: &Noun, axis: usize) -> bool {
    noun.as_sparse().is_some_and(|parts| parts.axes.contains(&axis))
}

/// A result that has the sparse axes of `y`, or all if it has another rank.
pub fn like(y: &Noun, result: Entries) -> Result<Noun> {
    match y.as_sparse() {
        Some(parts) if result.shape.len() == y.rank() => result.with_axes(parts.axes.clone()),
        _ => result.into_noun(),
    }
}

/// A result that has the axes of `y` and a new sparse one.
fn with_axis(y: &Noun, new: usize, result: Entries) -> Result<Noun> {
    let is_sparse =
        |&axis: &usize| axis == new || is_sparse_axis(y, axis - usize::from(axis > new));
    result.with_axes((0..=y.rank()).filter(is_sparse).collect())
}

/// A result that has the axes of `y` but one.
pub fn without_axis(y: &Noun, lost: usize, result: Entries) -> Result<Noun> {
    let is_sparse = |&axis: &usize| is_sparse_axis(y, axis + usize::from(axis >= lost));
    result.with_axes((0..y.rank() - 1).filter(is_sparse).collect())
}
