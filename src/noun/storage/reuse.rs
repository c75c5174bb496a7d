//! Changing an array in place, which is allowed only while nothing else can see it.

use std::ops::Range;
use std::rc::Rc;

use super::{Array, Noun, Storage, Store};
use crate::noun::{Element, Shape, joined};

/// An array's shape, its buffer, and the run of it that the array uses if that is not all.
type Unshared<'a, T> = (&'a mut Shape, &'a mut Vec<T>, Option<&'a mut Range<usize>>);

impl Noun {
    /// Whether this is an array that nothing else can see, though it may share its buffer.
    #[inline(always)]
    pub fn is_unshared(&self) -> bool {
        matches!(&self.0, Storage::Array(array) if Rc::strong_count(array) == 1)
    }

    /// The atoms for writing, if this is an array of this type that nothing else can see.
    #[inline]
    pub fn slice_mut<T: Element>(&mut self) -> Option<&mut [T]> {
        let (_, atoms, run) = self.unshared()?;
        let run = run.map_or(0..atoms.len(), |run| run.clone());
        atoms.get_mut(run)
    }

    /// Adds items to the end of an array of this type that nothing else can see, in time
    /// proportional to what is added. `reserve` makes room, and may refuse; so may this.
    pub fn grow<T: Element>(
        &mut self,
        items: usize,
        more: &[T],
        reserve: impl FnOnce(&mut Vec<T>, usize) -> bool,
    ) -> bool {
        let Some((shape, atoms, mut run)) = self.unshared::<T>() else { return false };
        let Some(tally) = shape.first_mut() else { return false };
        if let Some(run) = &mut run {
            atoms.truncate(run.end);
            // A queue leaves dropped items at the front; moving the rest pays once they are half.
            if run.start > run.len() {
                atoms.drain(..run.start);
                **run = 0..atoms.len();
            }
        }
        if !reserve(atoms, more.len()) {
            return false;
        }
        match more {
            [atom] => atoms.push(atom.clone()),
            _ => atoms.extend_from_slice(more),
        }
        *tally += items;
        if let Some(run) = run {
            run.end = atoms.len();
        }
        true
    }

    #[inline]
    fn unshared<T: Element>(&mut self) -> Option<Unshared<'_, T>> {
        let Storage::Array(array) = &mut self.0 else { return None };
        let Array { shape, store } = Rc::get_mut(array)?;
        match store {
            Store::Own(buffer) => Some((shape, T::stored_mut(buffer)?, None)),
            Store::Window { owner, run } => match &mut Rc::get_mut(owner)?.store {
                Store::Own(buffer) => Some((shape, T::stored_mut(buffer)?, Some(run))),
                _ => None,
            },
            Store::Sparse(_) => None,
        }
    }

    /// The boxes that would be freed with this noun, if any of them has boxes in it too.
    #[inline(always)]
    pub(super) fn last_hold_on_boxes(&mut self) -> Option<&mut Vec<Noun>> {
        let (_, boxes, _) = self.unshared::<Noun>()?;
        boxes.iter().any(|contents| contents.slice::<Noun>().is_some()).then_some(boxes)
    }

    /// If this is an unshared piece of `source` that lies within `part` of it, makes it share
    /// `copy` instead, which must have just those atoms in a buffer of its own. It says whether it did.
    #[inline(always)]
    pub fn move_piece(&mut self, source: &Noun, part: &Range<usize>, copy: &Noun) -> bool {
        if let (Storage::Array(array), Storage::Array(source), Storage::Array(copy)) =
            (&mut self.0, &source.0, &copy.0)
            && let Some(Array { store: Store::Window { owner, run }, .. }) = Rc::get_mut(array)
            && Rc::ptr_eq(owner, source)
            && part.start <= run.start
            && run.end <= part.end
        {
            (*owner, *run) = (copy.clone(), run.start - part.start..run.end - part.start);
            return true;
        }
        false
    }

    /// Changes the shape of a dense array that nothing else can see, and says whether it could.
    #[inline]
    pub fn set_shape(&mut self, shape: &[usize]) -> bool {
        let Storage::Array(array) = &mut self.0 else { return false };
        match Rc::get_mut(array) {
            Some(array) if !shape.is_empty() && !matches!(array.store, Store::Sparse(_)) => {
                array.shape = joined([shape]);
                true
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_buffer_is_never_written() {
        let mut list = Noun::list(vec![1_i64, 2, 3]);
        let mut tail = list.window(1..3, &[2]).unwrap();
        assert!(list.slice_mut::<i64>().is_none());
        assert!(!tail.grow(1, &[4_i64], |_, _| true));
        drop(list);
        assert!(tail.grow(1, &[4_i64], |_, _| true));
        assert_eq!((tail.shape(), tail.slice::<i64>()), (&[3][..], Some(&[2, 3, 4][..])));
    }
}
