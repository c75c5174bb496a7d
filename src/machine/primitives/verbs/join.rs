//! Putting arrays end to end.

use super::shape::itemize;
use crate::array::{
    Convert, agree, allocate, atom_count, build, common_kind, extend, fill_atom, pad, pad_into,
    product, reserve,
};
use crate::error::Result;
use crate::limits;
use crate::noun::{Kind, Noun, Shape, for_kind, joined};

/// `x , y`
#[inline]
pub fn append(x: &Noun, y: &Noun) -> Result<Noun> {
    if let (Some(left), Some(right)) = (x.as_integer(), y.as_integer())
        && x.kind().max(y.kind()) == Kind::Integer
    {
        return Ok(Noun::gather(&[2], [left, right].into_iter()));
    }
    match (x.kind(), y.kind()) {
        _ if x.rank().max(y.rank()) > 1 => append_with(x, y, None),
        (Kind::Integer, Kind::Integer) => append_lists::<i64>(x, y),
        (Kind::Character, Kind::Character) => append_lists::<u8>(x, y),
        (Kind::Boxed, Kind::Boxed) => append_lists::<Noun>(x, y),
        _ => append_with(x, y, None),
    }
}

#[inline(never)]
fn append_lists<T: Convert>(x: &Noun, y: &Noun) -> Result<Noun> {
    let (Some(left), Some(right)) = (x.slice::<T>(), y.slice::<T>()) else {
        return append_with(x, y, None);
    };
    build(&[left.len() + right.len()], |atoms| {
        extend(atoms, left);
        extend(atoms, right);
        Ok(())
    })
}

/// `x , y`, in the buffer of `x` if nothing else can see that.
pub fn append_onto(mut x: Noun, y: Noun) -> Result<Noun> {
    match append_in_place(&mut x, &y) {
        Ok(true) => Ok(x),
        _ => append(&x, &y).map_err(|error| error.given(Some(&x), &y)),
    }
}

pub fn append_with(x: &Noun, y: &Noun, fill: Option<&Noun>) -> Result<Noun> {
    let item = if x.rank() < y.rank() { y.item_shape() } else { x.item_shape() };
    let kind = match (x.kind(), y.kind()) {
        (left, right) if left == right => Some(left),
        (left, right) => left.join(right).filter(|_| !x.is_empty() && !y.is_empty()),
    };
    let (Some(left), Some(right), Some(kind)) = (items_in(x, item), items_in(y, item), kind) else {
        return concatenate(&[x.clone(), y.clone()], fill);
    };
    let shape = joined([&[left.saturating_add(right)], item]);
    for_kind!(kind, T => build::<T>(&shape, |atoms| {
        x.append_to(atoms)?;
        y.append_to(atoms)
    }))
}

/// How many items of this shape a noun gives, if it gives them with no fill.
#[inline(always)]
fn items_in(noun: &Noun, item: &[usize]) -> Option<usize> {
    match noun.shape() {
        shape if shape.iter().eq(item) => Some(1),
        [items, shape @ ..] if shape.iter().eq(item) => Some(*items),
        _ => None,
    }
}

/// Makes `x` into `x , y` if that only adds to its buffer, and says whether it did.
pub fn append_in_place(x: &mut Noun, y: &Noun) -> Result<bool> {
    if !x.is_unshared() || x.is_empty() || x.kind().join(y.kind()) != Some(x.kind()) {
        return Ok(false);
    }
    let Some(items) = items_in(y, x.item_shape()) else { return Ok(false) };
    for_kind!(x.kind(), T => {
        let mut room = None;
        let Some(more) = y.read::<T>(&mut room) else { return Ok(false) };
        Ok(x.grow(items, more, |atoms, more| reserve(atoms, more).is_ok()))
    })
}

/// `x ,. y`
pub fn stitch(x: &Noun, y: &Noun) -> Result<Noun> {
    stitch_with(x, y, None)
}

pub fn stitch_with(x: &Noun, y: &Noun, fill: Option<&Noun>) -> Result<Noun> {
    append_cells((x, x.item_shape().len()), (y, y.item_shape().len()), fill)
}

/// `x ,: y`
pub fn laminate(x: &Noun, y: &Noun) -> Result<Noun> {
    laminate_with(x, y, None)
}

pub fn laminate_with(x: &Noun, y: &Noun, fill: Option<&Noun>) -> Result<Noun> {
    if x.rank() == 0 && y.rank() == 0 {
        return append(x, y)?.reshaped(&[2, 1]);
    }
    if x.kind() == y.kind() && x.shape().iter().eq(y.shape()) && !x.is_empty() {
        return append(x, y)?.reshaped(&joined([&[2], x.shape()]));
    }
    let as_item = |noun: &Noun| match noun.rank() {
        0 => Ok(noun.clone()),
        _ => itemize(noun.clone()),
    };
    concatenate(&[as_item(x)?, as_item(y)?], fill)
}

/// `; y`
pub fn raze(y: &Noun) -> Result<Noun> {
    raze_with(y, None)
}

pub fn raze_with(y: &Noun, fill: Option<&Noun>) -> Result<Noun> {
    match y.slice::<Noun>() {
        _ if y.is_empty() => Ok(Noun::empty()),
        Some(contents) => match (concatenate(contents, fill)?, fill) {
            (joined, Some(fill)) if joined.is_empty() && contents.len() > 1 => {
                Noun::of_fill(fill.kind(), joined.shape())
            }
            (joined, _) => Ok(joined),
        },
        None => y.clone().reshaped(&[y.len()]),
    }
}

/// The items of all the parts, in one array.
pub fn concatenate(parts: &[Noun], fill: Option<&Noun>) -> Result<Noun> {
    if let Some(list) = join_alike(parts)? {
        return Ok(list);
    }
    if let Some(list) = join_lists::<u8>(parts).or_else(|| join_lists::<i64>(parts)) {
        return list;
    }
    let shape = joined_shape(parts.iter().map(Noun::shape));
    atom_count(&shape)?;
    let fill = fill.filter(|_| parts.iter().any(|part| needs_fill(part.shape(), &shape)));
    for_kind!(common_kind(parts.iter().chain(fill))?, T => {
        let fill = fill_atom::<T>(fill)?;
        build(&shape, |output| parts.iter().try_for_each(|part| {
            limits::poll()?;
            put(output, &part.atoms()?, part.shape(), &shape, &fill)
        }))
    })
}

/// Atoms and lists, if they are all of this type.
fn join_lists<T: Convert>(parts: &[Noun]) -> Option<Result<Noun>> {
    let length = |part: &Noun| part.slice::<T>().filter(|_| part.rank() <= 1).map(<[T]>::len);
    let count = parts.iter().try_fold(0_usize, |count, part| count.checked_add(length(part)?));
    Some(build::<T>(&[count.filter(|_| !parts.is_empty())?], |atoms| {
        parts.iter().try_for_each(|part| {
            limits::poll().map(|()| extend(atoms, part.slice().unwrap_or_default()))
        })
    }))
}

/// Many small parts with items of one type and shape are joined in one pass, since to reach each
/// costs more than to copy it.
fn join_alike(parts: &[Noun]) -> Result<Option<Noun>> {
    const MANY: usize = 256;
    let Some(sample) = parts.first_chunk::<MANY>() else { return Ok(None) };
    let Some(first) = sample.iter().find(|part| !part.is_empty()) else { return Ok(None) };
    if first.len() > MANY {
        return Ok(None);
    }
    let item = first.item_shape();
    for_kind!(first.kind(), T => {
        let mut output = allocate::<T>(parts.len())?;
        for part in parts {
            match (part.slice::<T>(), items_in(part, item)) {
                (_, Some(0)) => {}
                (Some(atoms), Some(_)) => {
                    reserve(&mut output, atoms.len())?;
                    extend(&mut output, atoms);
                }
                _ => return Ok(None),
            }
        }
        output.shrink_to_fit();
        Ok(Some(Noun::new(&joined([&[output.len() / product(item)], item]), output)))
    })
}

/// Appends each cell of `y` to the matching cell of `x`.
pub fn append_cells(
    (x, left_rank): (&Noun, usize),
    (y, right_rank): (&Noun, usize),
    fill: Option<&Noun>,
) -> Result<Noun> {
    let (left_frame, left_cell) = x.split_shape(left_rank);
    let (right_frame, right_cell) = y.split_shape(right_rank);
    let frame = agree(left_frame, right_frame)?;
    let cell = joined_shape([left_cell, right_cell].into_iter());
    let shape = joined([frame, &cell]);
    let fill = fill.filter(|_| needs_fill(left_cell, &cell) || needs_fill(right_cell, &cell));
    let kind = common_kind([x, y].into_iter().chain(fill))?;
    if atom_count(&shape)? == 0 {
        return Noun::of_fill(kind, &shape);
    }
    for_kind!(kind, T => {
        let sides = [(x, left_frame, left_cell), (y, right_frame, right_cell)];
        Ok(Noun::new(&shape, interleave::<T>(sides, frame, &cell, fill)?))
    })
}

/// Each side is an argument, its frame and the shape of its cells.
fn interleave<T: Convert>(
    sides: [(&Noun, &[usize], &[usize]); 2],
    frame: &[usize],
    cell: &[usize],
    fill: Option<&Noun>,
) -> Result<Vec<T>> {
    let (count, fill) = (product(frame), fill_atom(fill)?);
    let mut output = allocate(count * product(cell))?;
    let atoms = [sides[0].0.atoms::<T>()?, sides[1].0.atoms::<T>()?];
    if cell == [2] && atoms.iter().all(|atoms| atoms.len() == count) {
        output.extend(atoms[0].iter().zip(&*atoms[1]).flat_map(|(x, y)| [x.clone(), y.clone()]));
        return Ok(output);
    }
    if let (&[2], [x], y) = (cell, &*atoms[0], &*atoms[1])
        && y.len() == count
    {
        output.extend(y.iter().flat_map(|y| [x.clone(), y.clone()]));
        return Ok(output);
    }
    // Lists need no fill, and where a side has one cell or all, none is repeated in runs.
    if cell.len() == 1 && sides.iter().all(|(_, own, _)| own.is_empty() || own.len() == frame.len())
    {
        let [left, right] = sides.map(|(_, own, shape)| {
            (product(shape), if own.is_empty() { 0 } else { product(shape) })
        });
        for index in 0..count {
            limits::poll()?;
            extend(&mut output, &atoms[0][index * left.1..][..left.0]);
            extend(&mut output, &atoms[1][index * right.1..][..right.0]);
        }
        return Ok(output);
    }
    let steps = sides.map(|(_, frame, shape)| (count / product(frame), product(shape), shape));
    for index in 0..count {
        limits::poll()?;
        for (atoms, (repeats, size, shape)) in atoms.iter().zip(steps) {
            let start = size * if repeats == 1 { index } else { index / repeats };
            put(&mut output, &atoms[start..start + size], shape, cell, &fill)?;
        }
    }
    Ok(output)
}

/// The shape of what arrays of these shapes make. One of less than the greatest rank is one item.
fn joined_shape<'a>(shapes: impl Iterator<Item = &'a [usize]> + Clone) -> Shape {
    let rank = shapes.clone().map(<[usize]>::len).fold(1, usize::max);
    if rank == 1 {
        return Shape::from_elem(shapes.map(product).sum(), 1);
    }
    let mut joined = Shape::from_elem(0, rank);
    for shape in shapes {
        let missing = rank - shape.len();
        joined[0] = joined[0].saturating_add(if missing == 0 { shape[0] } else { 1 });
        for axis in (1..rank).filter(|_| !shape.is_empty()) {
            joined[axis] =
                joined[axis].max(axis.checked_sub(missing).map_or(1, |axis| shape[axis]));
        }
    }
    joined
}

fn needs_fill(part: &[usize], joined: &[usize]) -> bool {
    let items = if part.len() == joined.len() { part[0] } else { 1 };
    !part.is_empty() && product(part) < items.saturating_mul(product(&joined[1..]))
}

/// Adds one part to an array of the shape `joined`. An atom is repeated to make an item.
#[inline]
fn put<T: Clone>(
    output: &mut Vec<T>,
    atoms: &[T],
    part: &[usize],
    joined: &[usize],
    fill: &T,
) -> Result<()> {
    if joined.len() == 1 || part.len() == joined.len() && part[1..].iter().eq(&joined[1..]) {
        extend(output, atoms);
        Ok(())
    } else if part.is_empty() {
        pad(output, product(&joined[1..]), &atoms[0])
    } else {
        let mut target = Shape::from_slice(joined);
        target[0] = if part.len() == joined.len() { part[0] } else { 1 };
        pad_into(output, atoms, part, &target, fill)
    }
}
