//! Bringing chosen items together. Groups are made by a counting sort, which keeps their order.

use super::search::Classes;
use crate::array::{Convert, build, collect, extend, filled};
use crate::error::Result;
use crate::noun::{Noun, for_kind};

/// The items at these indices, which must all be in range.
pub fn pick_items(y: &Noun, indices: impl ExactSizeIterator<Item = usize>) -> Result<Noun> {
    let (shape, size) = (y.shape_with_tally(indices.len()), y.item_size());
    for_kind!(y.kind(), T => build::<T>(&shape, |picked| {
        let atoms = &y.atoms::<T>()?[..];
        match size {
            1 => picked.extend(indices.map(|index| T::clone(&atoms[index]))),
            _ => indices.for_each(|index| extend(picked, &atoms[index * size..][..size])),
        }
        Ok(())
    }))
}

/// The items of an array, rearranged so that those of each group are adjacent.
pub struct Groups {
    items: Noun,
    /// Where each group ends.
    ends: Vec<usize>,
}

impl Groups {
    pub fn new(y: &Noun, classes: &Classes) -> Result<Groups> {
        let mut total = 0;
        let mut places = collect(classes.sizes()?.into_iter().map(|size| {
            total += size as usize;
            total - size as usize
        }))?;
        let items = for_kind!(y.kind(), T => scatter::<T>(y, &classes.of, &mut places)?);
        Ok(Groups { items, ends: places })
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn group(&self, index: usize) -> Result<Noun> {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        self.items.items(start..self.ends[index])
    }
}

/// Puts each item at the next place of its class.
fn scatter<T: Convert>(y: &Noun, classes: &[u32], places: &mut [usize]) -> Result<Noun> {
    let (atoms, size) = (y.atoms::<T>()?, y.item_size());
    let mut grouped = filled(atoms.len(), T::fill())?;
    let places = classes.iter().map(|&class| {
        places[class as usize] += 1;
        places[class as usize] - 1
    });
    if size == 1 {
        places.zip(atoms.iter()).for_each(|(place, atom)| grouped[place] = atom.clone());
    } else {
        for (index, place) in places.enumerate() {
            grouped[place * size..][..size].clone_from_slice(&atoms[index * size..][..size]);
        }
    }
    Ok(Noun::new(&y.shape_with_tally(y.tally()), grouped))
}
