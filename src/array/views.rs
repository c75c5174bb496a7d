//! Looking at an array along other axes, or at a part of it. A view is only lengths and strides,
//! so one routine copies out a transposition, a diagonal, a reversal or a corner.

use std::ops::Range;

use ndarray::{ArrayView2, ShapeBuilder};
use smallvec::SmallVec;

use super::{allocate, atom_count, every_nth, extend};
use crate::error::{Cause, Result};
use crate::limits;
use crate::noun::{Element, Noun, Shape, for_kind};

const TILE_HEIGHT: usize = 128;
const TILE_WIDTH: usize = 8;

#[derive(Clone, Copy)]
struct Axis {
    length: usize,
    /// How far apart neighbours on this axis are in the ravel.
    stride: isize,
}

type Axes = SmallVec<[Axis; 4]>;

/// Another arrangement of a dense noun's atoms, by strides. Nothing is copied until it becomes a noun.
pub struct View<'a> {
    noun: &'a Noun,
    /// The place in the ravel of the view's first atom.
    start: isize,
    axes: Axes,
}

impl<'a> View<'a> {
    pub fn of(noun: &'a Noun) -> View<'a> {
        let mut axes: Axes =
            noun.shape().iter().map(|&length| Axis { length, stride: 0 }).collect();
        // The axes of an empty array may be too long to have strides, and need none.
        let mut stride = isize::from(!noun.is_empty());
        for axis in axes.iter_mut().rev() {
            axis.stride = stride;
            stride *= axis.length as isize;
        }
        View { noun, start: 0, axes }
    }

    /// Keeps only this range of an axis.
    pub fn crop(mut self, axis: usize, range: Range<usize>) -> Self {
        self.start += self.axes[axis].stride * range.start as isize;
        self.axes[axis].length = range.len();
        self
    }

    /// Keeps one place on an axis, and loses the axis.
    pub fn pick(mut self, axis: usize, place: usize) -> Self {
        self.start += self.axes.remove(axis).stride * place as isize;
        self
    }

    pub fn reverse(mut self, axis: usize) -> Self {
        let Axis { length, stride } = &mut self.axes[axis];
        self.start += *stride * (*length as isize - 1);
        *stride = -*stride;
        self
    }

    /// Splits the first axis into every run of this many places, which is at most all of them.
    pub fn windows(mut self, length: usize) -> Self {
        self.axes[0].length = self.axes[0].length + 1 - length;
        self.axes.insert(1, Axis { length, stride: self.axes[0].stride });
        self
    }

    /// Makes an axis of each group of axes. A group of several runs along their diagonal.
    pub fn regroup<G: AsRef<[usize]>>(self, groups: impl Iterator<Item = G>) -> Self {
        let diagonal = |group: G| {
            let members = group.as_ref().iter().map(|&axis| self.axes[axis]);
            Axis {
                length: members.clone().map(|axis| axis.length).min().unwrap_or(1),
                stride: members.map(|axis| axis.stride).sum(),
            }
        };
        View { axes: groups.map(diagonal).collect(), ..self }
    }

    /// The array that the view shows.
    pub fn to_noun(&self) -> Result<Noun> {
        let shape: Shape = self.axes.iter().map(|axis| axis.length).collect();
        let count = atom_count(&shape)?;
        if count == 0 {
            return Noun::of_fill(self.noun.kind(), &shape);
        }
        let axes = self.merged_axes();
        if let [Axis { length: 1, .. }, Axis { stride: 1, .. }] = axes[..] {
            return self.noun.part(self.start as usize, &shape);
        }
        for_kind!(self.noun.kind(), T => {
            let mut output = allocate::<T>(count)?;
            copy(&mut output, &self.noun.atoms()?, self.start, &axes)?;
            Ok(Noun::new(&shape, output))
        })
    }

    /// As few axes as visit the same atoms in the same order, but at least two.
    fn merged_axes(&self) -> Axes {
        let mut merged = Axes::new();
        for &axis in self.axes.iter().filter(|axis| axis.length > 1) {
            match merged.last_mut() {
                Some(outer) if outer.stride == axis.stride * axis.length as isize => {
                    *outer = Axis { length: outer.length * axis.length, ..axis }
                }
                _ => merged.push(axis),
            }
        }
        while merged.len() < 2 {
            merged.insert(0, Axis { length: 1, stride: 1 });
        }
        merged
    }
}

fn copy<T: Element>(output: &mut Vec<T>, atoms: &[T], start: isize, axes: &[Axis]) -> Result<()> {
    limits::poll()?;
    let &[rows, columns] = axes else {
        let mut starts = (0..axes[0].length as isize).map(|index| start + index * axes[0].stride);
        return starts.try_for_each(|start| copy(output, atoms, start, &axes[1..]));
    };
    if columns.stride == 1 && rows.stride > 0 {
        let starts = (start as usize..).step_by(rows.stride as usize).take(rows.length);
        match columns.length {
            2 if const { T::KIND.is_common() } => copy_short::<T, 2>(output, atoms, starts),
            3 if const { T::KIND.is_common() } => copy_short::<T, 3>(output, atoms, starts),
            4 if const { T::KIND.is_common() } => copy_short::<T, 4>(output, atoms, starts),
            length => starts.for_each(|start| extend(output, &atoms[start..start + length])),
        }
        return Ok(());
    }
    if rows.stride == 1 && rows.length >= TILE_WIDTH && columns.stride > 1 {
        copy_by_tiles(output, &atoms[start as usize..], rows.length, columns);
        return Ok(());
    }
    if columns.stride > 1 {
        let (stride, last) = (columns.stride as usize, columns.length - 1);
        for start in (0..rows.length as isize).map(|row| (start + row * rows.stride) as usize) {
            every_nth(output, &atoms[start..=start + last * stride], stride);
        }
        return Ok(());
    }
    let reach_back = |axis: Axis| axis.stride.min(0) * (axis.length as isize - 1);
    let lowest = (start + reach_back(rows) + reach_back(columns)) as usize;
    let layout =
        (rows.length, columns.length).strides((rows.stride as usize, columns.stride as usize));
    let table = ArrayView2::from_shape(layout, &atoms[lowest..])
        .map_err(|error| Cause::Bug { message: error.to_string() })?;
    for row in table.outer_iter() {
        match row.as_slice_memory_order() {
            Some(run) if columns.stride > 0 => output.extend_from_slice(run),
            Some(run) => output.extend(run.iter().rev().cloned()),
            None => output.extend((0..row.len()).map(|column| row[column].clone())),
        }
    }
    Ok(())
}

/// A copy whose length is a constant needs no call.
fn copy_short<T: Clone, const LENGTH: usize>(
    output: &mut Vec<T>,
    atoms: &[T],
    starts: impl Iterator<Item = usize>,
) {
    starts.for_each(|start| output.extend_from_slice(&atoms[start..][..LENGTH]));
}

/// Copies a table whose columns are runs of `atoms`. Reading it row by row would fetch a line of
/// cache for each atom, so it goes by tiles: long enough to read ahead, and a line of cache wide.
fn copy_by_tiles<T: Clone>(output: &mut Vec<T>, atoms: &[T], rows: usize, columns: Axis) {
    let (width, stride) = (columns.length, columns.stride as usize);
    let tiled = width - width % TILE_WIDTH;
    for top in (0..rows).step_by(TILE_HEIGHT) {
        let (start, height) = (output.len(), TILE_HEIGHT.min(rows - top));
        output.resize(start + height * width, atoms[0].clone());
        let band = &mut output[start..];
        let run = |column: usize| &atoms[top + column * stride..][..height];
        for left in (0..tiled).step_by(TILE_WIDTH) {
            let runs: [&[T]; TILE_WIDTH] = std::array::from_fn(|offset| run(left + offset));
            for row in 0..height {
                for (place, run) in band[row * width + left..][..TILE_WIDTH].iter_mut().zip(runs) {
                    *place = run[row].clone();
                }
            }
        }
        for column in tiled..width {
            for (row, atom) in run(column).iter().enumerate() {
                band[row * width + column] = atom.clone();
            }
        }
    }
}

impl Noun {
    /// The number of axes outside the cells of a rank, which may be negative as it is for `"`.
    pub fn frame_rank(&self, rank: i64) -> usize {
        let axes = self.rank().min(rank.unsigned_abs() as usize);
        if rank < 0 { axes } else { self.rank() - axes }
    }

    /// The atoms from `start` that fill this shape. A small part is copied, so that it neither
    /// keeps a large array alive nor stops it from being amended in place.
    #[inline]
    pub fn part(&self, start: usize, shape: &[usize]) -> Result<Noun> {
        let count = super::product(shape);
        if shape.is_empty() || count > self.len() / 2 {
            return self.run(start, shape);
        }
        self.copy_of(start..start + count, shape)
    }
}

impl Noun {
    /// The first corner of a dense array. `most` has the longest that the last axes may be, the
    /// last first, and any others keep one item.
    pub fn corner(&self, most: &[usize]) -> Result<Noun> {
        let lengths = self.shape().iter().enumerate().rev().zip(most.iter().chain([&1; 64]));
        lengths
            .fold(View::of(self), |view, ((axis, &length), &most)| {
                view.crop(axis, 0..length.min(most))
            })
            .to_noun()
    }
}
