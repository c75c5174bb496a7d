//! Inserts, scans and moving windows, for a rule whose results are of its own type.
//!
//! Whole items are combined with the rule's loop for pairs. Under a regrouping rule, many narrow
//! items are treated as fewer wide ones; the grouping depends only on the length, so sums of
//! floats are the same on every machine. A short window is inserted afresh, a middling one is built
//! up from its halves, and a long one from a suffix and a prefix.

use std::mem::{needs_drop, swap};

use super::fault::AtomResult;
use super::pairing::BLOCK;
use crate::array::{allocate, extend, reserve};
use crate::limits;
use crate::noun::Noun;

/// The loops that are compiled for each rule.
pub(super) trait Steps<A> {
    fn pairs(&self, x: &[A], y: &[A], output: &mut Vec<A>) -> AtomResult<()>;
    /// Appends the insert, from the right, of each run of this length.
    fn inserts(&self, atoms: &[A], length: usize, output: &mut Vec<A>) -> AtomResult<()>;
    /// Appends the result so far, from the left, for each atom.
    fn forward(&self, so_far: A, atoms: &[A], output: &mut Vec<A>) -> AtomResult<()>;
    /// Replaces each atom of each cell by the result so far, from the left, along the axis.
    fn forward_in_cells(&self, atoms: &mut [A], axis: Axis) -> AtomResult<()>;
    /// Replaces each atom by the result so far, from the right.
    fn backward(&self, atoms: &mut [A]) -> AtomResult<()>;
}

/// Which runs of items a dyad is inserted between.
#[derive(Clone, Copy, PartialEq)]
pub enum Reduction {
    Insert,
    /// The insert of each prefix, which needs a rule that regroups.
    Prefixes,
    Suffixes,
    /// The insert of every run of this many items, which is at least two and at most all.
    Windows(usize),
}

/// The axis that a reduction runs along.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub items: usize,
    /// The atoms in an item.
    pub width: usize,
}

impl Axis {
    /// One of the axes of an array that has atoms.
    pub fn of(y: &Noun, axis: usize) -> Axis {
        Axis { items: y.shape()[axis], width: y.shape()[axis + 1..].iter().product() }
    }

    /// The atoms in a cell that starts with this axis.
    pub fn cell(self) -> usize {
        self.items * self.width
    }
}

/// A list no longer than this is inserted in order.
pub(super) const SHORT_LIST: usize = 24;
/// A window no longer than this is inserted afresh at each place.
const SHORT_WINDOW: usize = 8;
/// A window of no more atoms than this is built up by doubling.
const MIDDLING_WINDOW: usize = 512;
/// Items no wider than this are scanned atom by atom, since a call for each would cost more.
const NARROW: usize = 8;

/// A list of this type is not regrouped unless it is longer than this.
pub(super) const fn longest_in_order<A>() -> usize {
    if needs_drop::<A>() { SHORT_LIST } else { 4 * SHORT_LIST }
}

/// Carries out reductions with one rule, reusing its buffers from cell to cell.
pub(super) struct Folder<'a, A> {
    steps: &'a dyn Steps<A>,
    /// Whether the atoms may be combined in any order.
    regroups: bool,
    so_far: Vec<A>,
    next: Vec<A>,
}

impl<'a, A: Clone> Folder<'a, A> {
    const BLOCK: usize = BLOCK / size_of::<A>();

    pub fn new(steps: &'a dyn Steps<A>, regroups: bool) -> Self {
        Folder { steps, regroups, so_far: Vec::new(), next: Vec::new() }
    }

    /// Reduces each cell, to `count` atoms in all.
    pub fn reduce(
        &mut self,
        reduction: Reduction,
        atoms: &[A],
        axis: Axis,
        count: usize,
    ) -> AtomResult<Vec<A>> {
        let mut output = allocate(count)?;
        let is_short = axis.items <= SHORT_LIST || !self.regroups;
        if reduction == Reduction::Insert && axis.width == 1 && is_short {
            for rows in atoms.chunks(axis.items * Self::BLOCK) {
                limits::poll()?;
                self.steps.inserts(rows, axis.items, &mut output)?;
            }
            return Ok(output);
        }
        let is_narrow = (2..=NARROW).contains(&axis.width) || axis.cell() <= SHORT_LIST;
        if reduction == Reduction::Prefixes && is_narrow {
            output.extend_from_slice(atoms);
            self.steps.forward_in_cells(&mut output, axis)?;
            return Ok(output);
        }
        for cell in atoms.chunks(axis.cell()) {
            limits::poll()?;
            match reduction {
                Reduction::Insert if self.regroups => self.regroup(cell, axis.width, &mut output),
                Reduction::Insert => self.combine(cell, axis, axis.width, &mut output),
                Reduction::Prefixes => self.prefixes(cell, axis.width, &mut output),
                Reduction::Suffixes => self.suffixes(cell, axis.width, &mut output),
                Reduction::Windows(items) => {
                    self.windows(cell, Axis { items, ..axis }, &mut output)
                }
            }?;
        }
        Ok(output)
    }

    /// For each of the first `count` atoms, inserts along the axis that starts there.
    fn combine(
        &mut self,
        atoms: &[A],
        axis: Axis,
        count: usize,
        output: &mut Vec<A>,
    ) -> AtomResult<()> {
        for start in (0..count).step_by(Self::BLOCK) {
            let length = Self::BLOCK.min(count - start);
            let item = |index: usize| &atoms[start + index * axis.width..][..length];
            for index in (0..axis.items - 1).rev() {
                limits::poll()?;
                let right = if self.so_far.is_empty() { item(index + 1) } else { &self.so_far };
                let target = if index == 0 { &mut *output } else { &mut self.next };
                self.steps.pairs(item(index), right, target)?;
                swap(&mut self.so_far, &mut self.next);
                self.next.clear();
            }
        }
        Ok(())
    }

    /// Folds many narrow items into fewer, until they are few. Exact numbers are halved each time,
    /// so that a long product is a balanced tree of multiplications.
    fn regroup(&mut self, atoms: &[A], width: usize, output: &mut Vec<A>) -> AtomResult<()> {
        let items = atoms.len() / width;
        let group = match needs_drop::<A>() {
            true => items / 2,
            false if items > longest_in_order::<A>() => {
                (items / 64 * 8).min(Self::BLOCK / 2 / width)
            }
            false => 1,
        };
        match (group, width) {
            (..2, 1) => return self.steps.inserts(atoms, items, output),
            (..2, _) => return self.combine(atoms, Axis { items, width }, width, output),
            _ => {}
        }
        let wide = Axis { items: items / group, width: group * width };
        let rest = &atoms[wide.cell()..];
        let mut fewer = allocate(wide.width + rest.len())?;
        self.combine(atoms, wide, wide.width, &mut fewer)?;
        fewer.extend_from_slice(rest);
        self.regroup(&fewer, width, output)
    }

    fn prefixes(&mut self, atoms: &[A], width: usize, output: &mut Vec<A>) -> AtomResult<()> {
        reserve(output, atoms.len())?;
        extend(output, &atoms[..width]);
        for item in atoms[width..].chunks(if width == 1 { Self::BLOCK } else { width }) {
            limits::poll()?;
            let last = output.len() - width;
            if width == 1 {
                self.steps.forward(output[last].clone(), item, output)?;
            } else {
                self.steps.pairs(&output[last..], item, &mut self.next)?;
                output.append(&mut self.next);
            }
        }
        Ok(())
    }

    fn suffixes(&mut self, atoms: &[A], width: usize, output: &mut Vec<A>) -> AtomResult<()> {
        let start = output.len();
        reserve(output, atoms.len())?;
        output.extend_from_slice(atoms);
        if width == 1 {
            return self.steps.backward(&mut output[start..]);
        }
        for place in (start..output.len() - width).step_by(width).rev() {
            limits::poll()?;
            let (item, later) = output[place..].split_at_mut(width);
            self.steps.pairs(item, &later[..width], &mut self.next)?;
            item.swap_with_slice(&mut self.next);
            self.next.clear();
        }
        Ok(())
    }

    /// A long window is a suffix of one stretch of its own length joined to a prefix of the next
    /// (van Herk's method), so the cost does not depend on its length, and nothing is subtracted.
    fn windows(&mut self, atoms: &[A], window: Axis, output: &mut Vec<A>) -> AtomResult<()> {
        let (size, width) = (window.cell(), window.width);
        let count = atoms.len() - size + width;
        if window.items <= SHORT_WINDOW || !self.regroups {
            return self.combine(atoms, window, count, output);
        }
        if size <= MIDDLING_WINDOW && !needs_drop::<A>() {
            return (0..count).step_by(Self::BLOCK).try_for_each(|start| {
                let end = count.min(start + Self::BLOCK) + size - width;
                self.double(&atoms[start..end], window, output)
            });
        }
        let (mut suffixes, mut prefixes) = (Vec::new(), Vec::new());
        for start in (0..count).step_by(size) {
            suffixes.clear();
            self.suffixes(&atoms[start..start + size], width, &mut suffixes)?;
            output.extend_from_slice(&suffixes[..width]);
            let more = size.min(count - start) - width;
            if more > 0 {
                prefixes.clear();
                self.prefixes(&atoms[start + size..][..more], width, &mut prefixes)?;
                self.steps.pairs(&suffixes[width..][..more], &prefixes, output)?;
            }
        }
        Ok(())
    }

    /// Windows of twice the length come from two of each, and those of one more from another item.
    fn double(&mut self, atoms: &[A], window: Axis, output: &mut Vec<A>) -> AtomResult<()> {
        limits::poll()?;
        let mut items = 1;
        while items < window.items {
            let wanted = window.items >> (window.items.ilog2() - items.ilog2());
            let so_far = if items == 1 { atoms } else { &self.so_far[..] };
            let (later, more) = if items < wanted { (atoms, 1) } else { (so_far, items) };
            let later = &later[items * window.width..];
            items += more;
            let target = if items == window.items { &mut *output } else { &mut self.next };
            self.steps.pairs(&so_far[..later.len()], later, target)?;
            swap(&mut self.so_far, &mut self.next);
            self.next.clear();
        }
        Ok(())
    }
}
