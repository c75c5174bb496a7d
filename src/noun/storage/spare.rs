//! Short arrays that have been freed are kept whole, header and buffer, for the next of their type.
//! Most of a program's arrays live for a step or two, and so never reach the allocator.

use std::cell::Cell;
use std::convert::Infallible;
use std::mem::{forget, replace};
use std::rc::Rc;

use super::{Array, Noun, Storage, Store, free};
use crate::noun::{Buffer, Element, Kind, joined};

/// A spare may go to a shorter array that lives long, so it must not be large.
const MOST_BYTES: usize = 256;
const SHELF: usize = 16;

/// The spare arrays of one type. Each is unshared, and has an empty buffer of its own.
struct Shelf {
    arrays: [Cell<Option<Rc<Array>>>; SHELF],
    count: Cell<usize>,
}

thread_local! {
    static SHELVES: [Shelf; Kind::COUNT] = const {
        [const { Shelf { arrays: [const { Cell::new(None) }; SHELF], count: Cell::new(0) } };
            Kind::COUNT]
    };
}

impl Noun {
    /// An array whose `count` atoms `fill` puts in an empty vector. It must not be an unboxed atom,
    /// and if it may be large the caller must have checked the budget.
    #[inline(always)]
    pub fn build<T: Element, E>(
        shape: &[usize],
        count: usize,
        fill: impl FnOnce(&mut Vec<T>) -> Result<(), E>,
    ) -> Result<Noun, E> {
        let mut array = spare::<T>(count);
        if let Some(Array { shape: own, store: Store::Own(buffer) }) = Rc::get_mut(&mut array)
            && let Some(atoms) = T::stored_mut(buffer)
        {
            forget(replace(own, joined([shape])));
            fill(atoms)?;
        }
        Ok(Noun(Storage::Array(array)))
    }

    /// As [`Noun::build`], for atoms that come one by one.
    #[inline(always)]
    pub fn gather<T: Element>(shape: &[usize], atoms: impl ExactSizeIterator<Item = T>) -> Noun {
        let Ok(noun) = Noun::build::<T, Infallible>(shape, atoms.len(), |room| {
            room.extend(atoms);
            Ok(())
        });
        noun
    }
}

/// An unshared array whose buffer is empty, and has room for so many atoms.
#[inline(always)]
fn spare<T: Element>(count: usize) -> Rc<Array> {
    let take = |shelves: &[Shelf; Kind::COUNT]| {
        let shelf = &shelves[T::KIND as usize];
        let place = shelf.count.get().checked_sub(1)?;
        shelf.count.set(place);
        shelf.arrays[place % SHELF].take()
    };
    let kept = (count <= MOST_BYTES / size_of::<T>()).then(|| SHELVES.try_with(take));
    match kept {
        Some(Ok(Some(array))) if capacity::<T>(&array) >= count => array,
        _ => fresh::<T>(count),
    }
}

#[inline(always)]
fn capacity<T: Element>(array: &Array) -> usize {
    let Store::Own(buffer) = &array.store else { return 0 };
    T::stored(buffer).map_or(0, Vec::capacity)
}

#[inline(never)]
fn fresh<T: Element>(count: usize) -> Rc<Array> {
    let mut array = Array::blank();
    if let Some(blank) = Rc::get_mut(&mut array) {
        forget(replace(&mut blank.store, Store::Own(T::store(Vec::with_capacity(count)))));
    }
    array
}

impl Drop for Noun {
    #[inline(always)]
    fn drop(&mut self) {
        if let Storage::Array(array) = &self.0
            && Rc::strong_count(array) == 1
            && let Storage::Array(array) = replace(&mut self.0, Storage::Boolean(0))
        {
            shelve(array);
        }
    }
}

/// Keeps an array that nothing else holds, or else frees it.
#[inline(never)]
fn shelve(mut array: Rc<Array>) {
    let Some(Array { shape, store: Store::Own(buffer) }) = Rc::get_mut(&mut array) else { return };
    if let Buffer::Boxed(boxes) = buffer {
        free(boxes);
    }
    if shape.spilled() || !buffer.clear_if_within(MOST_BYTES) {
        return;
    }
    let kind = buffer.kind();
    // When the thread is ending there is no shelf, and the array is freed.
    let _ = SHELVES.try_with(|shelves| {
        let shelf = &shelves[kind as usize];
        if let Some(place) = shelf.arrays.get(shelf.count.get()) {
            forget(place.replace(Some(array)));
            shelf.count.set(shelf.count.get() + 1);
        }
    });
}
