//! Selecting from, and joining, all the cells of an array at once.

use super::super::verbs::atomic::Atomic;
use super::super::verbs::{
    base, boxes, comparison, copy, join, logic, permutations, replace, rotate, select, shape, take,
};
use crate::array::{
    Cells, View, allocate, array_of, matches, product, repeated, resolve_index, try_collect,
};
use crate::display::numerals::write_integer;
use crate::error::Result;
use crate::kernels::sort::extremes;
use crate::noun::{Element, Kind, Noun, joined};
use crate::vocabulary::Primitive::{self, Append, Link, Stitch};

type Outcome = Result<Option<Noun>>;

pub fn enclose(y: Cells) -> Outcome {
    boxes::enclose_cells(y.noun, y.frame).map(Some)
}

pub fn reverse(y: Cells) -> Outcome {
    rotate::reverse_within(y.noun, y.frame).map(Some)
}

pub fn transpose(y: Cells) -> Outcome {
    let axes = (0..y.frame).chain((y.frame..y.noun.rank()).rev());
    View::of(y.noun).regroup(axes.map(|axis| [axis])).to_noun().map(Some)
}

fn with_cells(y: Cells, cell: &[usize]) -> Outcome {
    y.noun.clone().reshaped(&joined([y.outer(), cell])).map(Some)
}

pub fn ravel(y: Cells) -> Outcome {
    with_cells(y, &[product(y.cell())])
}

pub fn ravel_items(y: Cells) -> Outcome {
    let [tally, item @ ..] = y.cell() else { return with_cells(y, &[1, 1]) };
    with_cells(y, &[*tally, product(item)])
}

pub fn itemize(y: Cells) -> Outcome {
    with_cells(y, &joined([&[1], y.cell()]))
}

pub fn head(y: Cells) -> Outcome {
    select::from_within(&Noun::count(0), y.noun, y.frame).map(Some)
}

pub fn tail(y: Cells) -> Outcome {
    select::from_within(&Noun::atom(-1_i64), y.noun, y.frame).map(Some)
}

pub fn behead(y: Cells) -> Outcome {
    take::drop_within(&Noun::count(1), y.noun, y.frame).map(Some)
}

pub fn curtail(y: Cells) -> Outcome {
    take::drop_within(&Noun::atom(-1_i64), y.noun, y.frame).map(Some)
}

pub fn base_two(y: Cells) -> Outcome {
    base(Cells::whole(&Noun::count(2)), y)
}

/// `".` on single digits, which need no sentence.
pub fn digits(y: Cells) -> Outcome {
    let text = y.noun.slice::<u8>().filter(|_| y.rank() == 0);
    let Some(text) = text.filter(|text| text.iter().all(u8::is_ascii_digit)) else {
        return Ok(None);
    };
    match text.iter().all(|&digit| digit < b'2') {
        true => array_of(y.noun.shape(), text.iter().map(|&digit| digit == b'1')),
        false => array_of(y.noun.shape(), text.iter().map(|&digit| i64::from(digit - b'0'))),
    }
    .map(Some)
}

/// `":` on atoms whose text depends on no setting.
pub fn format(y: Cells) -> Outcome {
    let integers = match y.noun.kind() {
        Kind::Character => return Ok(Some(y.noun.clone())),
        Kind::Boolean | Kind::Integer if y.rank() == 0 => y.noun.atoms::<i64>()?,
        _ => return Ok(None),
    };
    let (mut text, (least, most)) = (Vec::new(), extremes(&integers, |integer| integer));
    let width = [least, most].map(|integer| {
        text.clear();
        write_integer(&mut text, integer);
        text.len()
    });
    let width = width[0].max(width[1]);
    let mut text = allocate(integers.len().saturating_mul(width))?;
    for (count, &integer) in (1..).zip(integers.iter()) {
        write_integer(&mut text, integer);
        text.resize(count * width, b' ');
    }
    Ok(Some(Noun::new(&joined([y.outer(), &[width]]), text)))
}

/// Whether all the cells get the same atom or list.
fn is_one_list(x: Cells) -> bool {
    x.frame == 0 && x.rank() <= 1
}

pub fn append(x: Cells, y: Cells, fill: Option<&Noun>) -> Outcome {
    join::append_cells((x.noun, x.rank()), (y.noun, y.rank()), fill).map(Some)
}

pub fn link(x: Cells, y: Cells) -> Outcome {
    let left = boxes::enclose_cells(x.noun, x.frame)?;
    let right =
        if y.noun.has_boxes() { y.noun.clone() } else { boxes::enclose_cells(y.noun, y.frame)? };
    join::append_cells((&left, 0), (&right, right.rank() - y.frame), None).map(Some)
}

pub fn stitch(x: Cells, y: Cells) -> Outcome {
    let items = |cells: Cells<'_>| (cells.noun.clone(), cells.rank().saturating_sub(1));
    let ((left, left_rank), (right, right_rank)) = (items(x), items(y));
    let pairs_off = x.outer() == y.outer() || x.rank().max(y.rank()) == 0;
    pairs_off
        .then(|| join::append_cells((&left, left_rank), (&right, right_rank), None))
        .transpose()
}

pub fn from(x: Cells, y: Cells) -> Outcome {
    match (x.frame, y.frame) {
        _ if x.noun.has_boxes() => Ok(None),
        (0, _) | (_, 0) => select::from_within(x.noun, y.noun, y.frame).map(Some),
        _ if x.outer() == y.outer() => select::from_each(x.noun, y.noun, y.frame),
        _ => Ok(None),
    }
}

/// The same permutation of each cell's items is a selection.
pub fn permute(x: Cells, y: Cells) -> Outcome {
    let (true, &[items, ..]) = (is_one_list(x), y.cell()) else { return Ok(None) };
    let order = permutations::permute(x.noun, &shape::integers(&Noun::count(items))?)?;
    select::from_within(&order, y.noun, y.frame).map(Some)
}

/// `x m} y` in each cell is one amendment of all their items, if `m` is an integer or a list of them.
pub fn amend(m: &Noun, x: Cells, y: Cells) -> Outcome {
    let (Some(indices), ..=1, [items, item @ ..]) = (m.slice::<i64>(), m.rank(), y.cell()) else {
        return Ok(None);
    };
    let (cells, is_whole) = (product(y.outer()), *x.cell() == *joined([m.shape(), item]));
    let in_cell = try_collect(indices.iter().map(|&index| resolve_index(index, *items)))?;
    let mut places = allocate(cells.saturating_mul(in_cell.len()))?;
    (0..cells)
        .for_each(|cell| places.extend(in_cell.iter().map(|place| (cell * items + place) as i64)));
    let shape = joined([&[places.len()], item]);
    let source = match x.frame {
        _ if places.is_empty() => return Ok(None),
        0 if x.rank() <= item.len() => x.noun.clone(),
        0 if is_whole => repeated(y.outer(), x.noun)?.reshaped(&shape)?,
        _ if is_whole && x.outer() == y.outer() => x.noun.clone().reshaped(&shape)?,
        _ => return Ok(None),
    };
    let all = y.noun.run(0, &joined([&[cells * items], item]))?;
    replace::replace(&source, &Noun::list(places), all)?.reshaped(y.noun.shape()).map(Some)
}

pub fn take(x: Cells, y: Cells, fill: Option<&Noun>) -> Outcome {
    is_one_list(x).then(|| take::take_with(x.noun, y.noun, y.frame, fill)).transpose()
}

pub fn drop(x: Cells, y: Cells) -> Outcome {
    is_one_list(x).then(|| take::drop_within(x.noun, y.noun, y.frame)).transpose()
}

pub fn copy(x: Cells, y: Cells, fill: Option<&Noun>) -> Outcome {
    is_one_list(x).then(|| copy::copy_with(x.noun, y.noun, y.frame, fill)).transpose()
}

pub fn rotate(x: Cells, y: Cells, fill: Option<&Noun>) -> Outcome {
    if x.rank() == 0 && x.outer() == y.outer() && fill.is_none() {
        return rotate::rotate_each(x.noun, y.noun).map(Some);
    }
    is_one_list(x).then(|| rotate::rotate_with(x.noun, y.noun, y.frame, fill)).transpose()
}

/// Whether a noun's atoms are whole numbers that take no room of their own.
fn is_integral(cells: Cells) -> bool {
    matches!(cells.noun.kind(), Kind::Boolean | Kind::Integer)
}

pub fn base(x: Cells, y: Cells) -> Outcome {
    let suits = is_one_list(x) && y.rank() > 0 && is_integral(x) && is_integral(y);
    suits.then(|| base::base(x.noun, y.noun)).transpose()
}

pub fn antibase(x: Cells, y: Cells) -> Outcome {
    let suits = is_one_list(x) && is_integral(x) && is_integral(y);
    suits.then(|| base::antibase(x.noun, y.noun)).transpose()
}

/// `-:` on cells of one shape: all their atoms are equal.
pub fn same(x: Cells, y: Cells) -> Outcome {
    if x.cell() != y.cell() || x.noun.kind().is_exact() || y.noun.kind().is_exact() {
        return Ok(None);
    }
    if y.rank() == 0 {
        return comparison::EQUAL.dyad(x.noun.clone(), y.noun.clone()).map(Some);
    }
    let same = same_rows::<i64>(x, y).or_else(|| same_rows::<u8>(x, y));
    if let Some(same) = same.or_else(|| same_boxes(x, y)) {
        return same.map(Some);
    }
    let equal = Atomic::new(&comparison::EQUAL).ranked(x.noun, x.rank(), y.noun, y.rank())?;
    let Some(equal) = equal else { return Ok(None) };
    let frame = x.frame.max(y.frame);
    let rows = equal.run(0, &joined([&equal.shape()[..frame], &[product(y.cell())]]))?;
    Atomic::new(&logic::AND).insert(&rows, frame)
}

fn same_rows<T: Element + PartialEq>(x: Cells, y: Cells) -> Option<Result<Noun>> {
    let (frame, cells) = cell_pairs::<T>(x, y)?;
    Some(array_of(frame, cells.map(|(one, other)| one.iter().eq(other))))
}

/// The first pair of boxes that differ settles it.
fn same_boxes(x: Cells, y: Cells) -> Option<Result<Noun>> {
    let (frame, cells) = cell_pairs::<Noun>(x, y)?;
    let is_same = |(one, other): (&[Noun], &[Noun])| {
        let mut outcomes = one.iter().zip(other).map(|(one, other)| matches(one, other));
        outcomes.find(|outcome| !matches!(outcome, Ok(true))).unwrap_or(Ok(true))
    };
    Some(try_collect(cells.map(is_same)).map(|bits| Noun::new(frame, bits)))
}

type CellPair<'a, T> = (&'a [T], &'a [T]);

/// One cell with each of many, or cells that pair off, and their frame.
fn cell_pairs<'a, T: Element>(
    x: Cells<'a>,
    y: Cells<'a>,
) -> Option<(&'a [usize], impl ExactSizeIterator<Item = CellPair<'a, T>>)> {
    let (few, many) = if x.frame < y.frame { (x, y) } else { (y, x) };
    let (one, all, size) = (few.noun.slice::<T>()?, many.noun.slice::<T>()?, product(many.cell()));
    let step = if few.frame == 0 { 0 } else { (few.frame == many.frame).then_some(size)? };
    let pair = move |(index, cell)| (cell, &one[index * step..][..size]);
    Some((many.outer(), all.chunks_exact(size).enumerate().map(pair)))
}

/// `,/`, `,./` or `;/`, on cells that have at least two items.
pub fn insert(primitive: Primitive, y: Cells) -> Outcome {
    let (frame, outer, noun) = (y.frame, y.outer(), y.noun);
    let across = || {
        let axes = (0..frame).chain([frame + 1, frame]).chain(frame + 2..noun.rank());
        View::of(noun).regroup(axes.map(|axis| [axis])).to_noun()
    };
    Ok(Some(match (primitive, y.cell()) {
        (_, [] | [0 | 1, ..]) => return Ok(None),
        (Append, [_]) => Ok(noun.clone()),
        (Append, [items, rows, rest @ ..]) => {
            return with_cells(y, &joined([&[items * rows], rest]));
        }
        (Stitch, [_, _]) => across(),
        (Stitch, [items, rows, columns, rest @ ..]) => {
            across()?.reshaped(&joined([outer, &[*rows, items * columns], rest]))
        }
        (Link, _) if !noun.has_boxes() => boxes::enclose_cells(noun, frame + 1),
        (Link, [_]) if frame == 0 => {
            join::append(&boxes::enclose_cells(&take::curtail(noun)?, 1)?, &take::tail(noun)?)
        }
        _ => return Ok(None),
    }?))
}

/// `,&.>/ y` on a list of lists, without copying what has been joined at every step.
pub fn join_contents(y: &Noun) -> Outcome {
    let is_list = |contents: &Noun| contents.rank() <= 1 && !contents.is_sparse();
    if y.rank() != 1 || y.len() < 2 || !y.slice().unwrap_or_default().iter().all(is_list) {
        return Ok(None);
    }
    join::raze(y).map(|list| Some(Noun::atom(list)))
}
