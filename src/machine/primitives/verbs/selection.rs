//! What an index in a box selects. From and amend both read their indices so.

use smallvec::SmallVec;

use crate::array::{allocate, atom_count, collect, filled, resolve_index};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::gather::stray_index;
use crate::noun::{Kind, Noun, Shape};

/// What is selected on one axis.
pub enum Choice {
    All,
    Places { shape: Shape, places: Vec<usize> },
}

/// Some cells of an array.
pub struct Selection {
    /// The shape in which the cells are arranged.
    pub frame: Shape,
    /// How many of the array's axes it takes to name a cell.
    pub axes: usize,
    /// The number of each cell in row-major order, counted from the end if it is negative.
    pub cells: Noun,
}

impl Selection {
    /// What the contents of a box select from an array of this shape: a list of indices, a table
    /// of such lists, or a box for each axis.
    pub fn new(index: &Noun, shape: &[usize], argument: Argument) -> Result<Selection> {
        match index.has_boxes() {
            true => Selection::crossing(&choices(index, shape, argument)?, shape),
            false => Selection::scattered(index, shape, argument),
        }
    }

    /// The items at these indices.
    pub fn items(indices: &Noun, shape: &[usize]) -> Result<Selection> {
        let (cells, length) = (indices.to_kind(Kind::Integer)?, shape.first().map_or(1, |&n| n));
        if let Some(index) = stray_index(&cells.atoms()?, length) {
            return Err(Cause::OutOfRange { index, length }.into());
        }
        Ok(Selection { frame: indices.shape().into(), axes: shape.len().min(1), cells })
    }

    /// One cell for each row of indices.
    pub fn scattered(rows: &Noun, shape: &[usize], argument: Argument) -> Result<Selection> {
        let (frame, row) = rows.split_shape(1);
        let axes = row.first().copied().unwrap_or(1);
        let (indices, count) = (rows.atoms::<i64>()?, atom_count(frame)?);
        let lengths = shape.get(..axes).ok_or_else(|| too_many(argument))?;
        if frame.is_empty() {
            let cells = Noun::count(cell_number(&indices, lengths)?);
            return Ok(Selection { frame: Shape::new(), axes, cells });
        }
        let mut cells = allocate(count)?;
        for row in 0..count {
            cells.push(cell_number(&indices[row * axes..][..axes], lengths)? as i64);
        }
        Ok(Selection { frame: frame.into(), axes, cells: Noun::list(cells) })
    }

    /// Every combination of a place from each choice.
    fn crossing(choices: &[Choice], shape: &[usize]) -> Result<Selection> {
        let axes = choices.iter().rposition(|choice| !matches!(choice, Choice::All));
        let axes = axes.map_or(0, |last| last + 1);
        let frame = chosen_shape(&choices[..axes], &shape[..axes]);
        let mut cells = vec![0_i64; atom_count(&frame)?.min(1)];
        for (choice, &length) in choices[..axes].iter().zip(shape) {
            let count =
                if let Choice::Places { places, .. } = choice { places.len() } else { length };
            let mut finer = allocate(cells.len() * count)?;
            for first in cells.iter().map(|cell| cell.wrapping_mul(length as i64)) {
                let cell = |place: usize| first.wrapping_add(place as i64);
                match choice {
                    Choice::All => finer.extend((0..length).map(cell)),
                    Choice::Places { places, .. } => finer.extend(places.iter().copied().map(cell)),
                }
            }
            cells = finer;
        }
        Ok(Selection { frame, axes, cells: Noun::list(cells) })
    }

    /// The shape of what is selected from an array of this shape.
    pub fn shape(&self, whole: &[usize]) -> Shape {
        self.frame.iter().chain(&whole[self.axes..]).copied().collect()
    }
}

/// The number of the cell at these indices. It wraps only in an array that has no atoms.
#[inline]
pub fn cell_number(indices: &[i64], lengths: &[usize]) -> Result<usize> {
    indices.iter().zip(lengths).try_fold(0_usize, |cell, (&index, &length)| {
        Ok(cell.wrapping_mul(length).wrapping_add(resolve_index(index, length)?))
    })
}

/// From the number of a cell and how many axes name it, the same for the cell within it that an atom
/// or a list of integers names.
#[inline(always)]
pub fn step_down(
    (cell, axes): (usize, usize),
    indices: &Noun,
    shape: &[usize],
) -> Option<(usize, usize)> {
    let step = |(cell, axes): (usize, usize), index: i64| {
        let length = *shape.get(axes)?;
        Some((cell.wrapping_mul(length).wrapping_add(resolve_index(index, length).ok()?), axes + 1))
    };
    match indices.as_integer() {
        Some(index) => step((cell, axes), index),
        None if indices.rank() != 1 => None,
        None => indices
            .read(&mut None)
            .filter(|_| indices.kind() <= Kind::Integer)?
            .iter()
            .copied()
            .try_fold((cell, axes), step),
    }
}

/// The place in the ravel of the atom that each box names, if that is what they all do.
pub fn atom_places(boxes: &[Noun], shape: &[usize]) -> Option<SmallVec<[i64; 16]>> {
    let place =
        |indices| step_down((0, 0), indices, shape).filter(|&(_, axes)| axes == shape.len());
    let is_plain = !boxes.is_empty() && !shape.is_empty();
    is_plain.then(|| boxes.iter().map(|indices| Some(place(indices)?.0 as i64)).collect())?
}

/// The choice on each leading axis. Indices in a further box are those to leave out.
pub fn choices(index: &Noun, shape: &[usize], argument: Argument) -> Result<Vec<Choice>> {
    if index.rank() > 1 {
        return Err(Error::rank(argument, "a box that holds a list, with an item for each axis"));
    }
    if index.len() > shape.len() {
        return Err(too_many(argument));
    }
    let choice = |(indices, &length): (&Noun, &usize)| {
        if indices.kind() != Kind::Boxed {
            let places = places(indices, length)?;
            return Ok(Choice::Places { shape: indices.shape().into(), places });
        }
        let unwanted = indices.scalar::<Noun>()?;
        if unwanted.rank() > 1 {
            return Err(Error::rank(argument, "a box with a list of the indices to leave out"));
        }
        let unwanted = places(&unwanted, length)?;
        if unwanted.is_empty() {
            return Ok(Choice::All);
        }
        let mut is_wanted = filled(length, true)?;
        unwanted.iter().for_each(|&place| is_wanted[place] = false);
        let mut places = collect(0..length)?;
        places.retain(|&place| is_wanted[place]);
        Ok(Choice::Places { shape: Shape::from_slice(&[places.len()]), places })
    };
    index.atoms::<Noun>()?.iter().zip(shape).map(choice).collect()
}

/// The shape of what these choices select from an array of this shape.
pub fn chosen_shape(choices: &[Choice], shape: &[usize]) -> Shape {
    let lengths = |(axis, length)| match choices.get(axis) {
        Some(Choice::Places { shape, .. }) => &shape[..],
        _ => std::slice::from_ref(length),
    };
    shape.iter().enumerate().flat_map(lengths).copied().collect()
}

pub fn places(indices: &Noun, length: usize) -> Result<Vec<usize>> {
    let mut places = allocate(indices.len())?;
    for &index in indices.atoms::<i64>()?.iter() {
        places.push(resolve_index(index, length)?);
    }
    Ok(places)
}

fn too_many(argument: Argument) -> Error {
    Error::length(argument, "at most one index for each axis of y")
}
