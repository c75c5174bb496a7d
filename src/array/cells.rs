//! Taking a noun apart into items and cells, which share its buffer.

use std::ops::Range;

use super::{atom_count, filled, product};
use crate::error::{Cause, Result};
use crate::noun::{Element, Kind, Noun, Shape, for_kind, joined};

/// All the cells of a noun: its first `frame` axes are the frame. With no frame it is one cell.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub noun: &'a Noun,
    pub frame: usize,
}

impl<'a> Cells<'a> {
    pub fn whole(noun: &'a Noun) -> Cells<'a> {
        Cells { noun, frame: 0 }
    }

    /// The shape of the frame.
    pub fn outer(self) -> &'a [usize] {
        &self.noun.shape()[..self.frame]
    }

    /// The shape of a cell.
    pub fn cell(self) -> &'a [usize] {
        &self.noun.shape()[self.frame..]
    }

    /// The rank of a cell.
    pub fn rank(self) -> usize {
        self.noun.rank() - self.frame
    }
}

impl Noun {
    /// The number of items. An atom has one: itself.
    #[inline]
    pub fn tally(&self) -> usize {
        self.shape().first().copied().unwrap_or(1)
    }

    #[inline]
    pub fn item_shape(&self) -> &[usize] {
        self.shape().get(1..).unwrap_or(self.shape())
    }

    /// The number of atoms in an item.
    #[inline]
    pub fn item_size(&self) -> usize {
        product(self.item_shape())
    }

    /// The shape of an array of this many of this noun's items.
    #[inline]
    pub fn shape_with_tally(&self, tally: usize) -> Shape {
        joined([&[tally], self.item_shape()])
    }

    /// The frame, and the shape of a cell, for a verb of this rank.
    #[inline]
    pub fn split_shape(&self, rank: usize) -> (&[usize], &[usize]) {
        self.shape().split_at(self.rank().saturating_sub(rank))
    }

    /// Whether this has boxes in it, which an empty array of boxes has not.
    #[inline]
    pub fn has_boxes(&self) -> bool {
        self.kind() == Kind::Boxed && !self.is_empty()
    }

    /// One atom, by its place in the ravel.
    #[inline]
    pub fn atom_at(&self, index: usize) -> Result<Noun> {
        match self.scalar_at(index) {
            Some(scalar) => Ok(scalar.into()),
            None => self.other_atom_at(index),
        }
    }

    fn other_atom_at(&self, index: usize) -> Result<Noun> {
        for_kind!(self.kind(), T => Ok(Noun::atom(Clone::clone(&self.atoms::<T>()?[index]))))
    }

    /// The atoms from `start` in the ravel, as many as fill this shape. They must be there.
    #[inline]
    pub fn run(&self, start: usize, shape: &[usize]) -> Result<Noun> {
        if shape.is_empty() {
            return self.atom_at(start);
        }
        let run = start..start + product(shape);
        match self.window(run.clone(), shape) {
            Some(window) => Ok(window),
            None => {
                for_kind!(self.kind(), T => Ok(Noun::new(shape, self.atoms::<T>()?[run].to_vec())))
            }
        }
    }

    /// One of the cells of this shape, counted in row-major order.
    #[inline]
    pub fn cell(&self, index: usize, shape: &[usize]) -> Result<Noun> {
        self.run(index * product(shape), shape)
    }

    #[inline]
    pub fn item(&self, index: usize) -> Result<Noun> {
        if self.rank() == 1 { self.atom_at(index) } else { self.cell(index, self.item_shape()) }
    }

    /// Some adjacent items.
    #[inline]
    pub fn items(&self, range: Range<usize>) -> Result<Noun> {
        self.run(range.start.saturating_mul(self.item_size()), &self.shape_with_tally(range.len()))
    }

    /// The same atoms under another shape, which must hold as many.
    #[inline]
    pub fn reshaped(mut self, shape: &[usize]) -> Result<Noun> {
        atom_count(shape)?;
        if self.shape().iter().eq(shape) || self.set_shape(shape) {
            Ok(self)
        } else {
            self.run(0, shape)
        }
    }

    /// An array of this shape that holds only the fill of this type.
    pub fn of_fill(kind: Kind, shape: &[usize]) -> Result<Noun> {
        let count = atom_count(shape)?;
        for_kind!(kind, T => Ok(Noun::new(shape, filled(count, <T as Element>::fill())?)))
    }
}

/// The place that an index means among `length` items; a negative one counts from the end.
#[inline(always)]
pub fn resolve_index(index: i64, length: usize) -> Result<usize> {
    let place = if index < 0 { index.wrapping_add(length as i64) } else { index } as usize;
    if place < length { Ok(place) } else { Err(Cause::OutOfRange { index, length }.into()) }
}
