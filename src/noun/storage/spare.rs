//! Short arrays that have been freed are kept whole, header and buffer, for the next of their type.
//! Most of a program's arrays live for a step or two, and so never reach the allocator.

use std::cell::Cell;
use std::convert::Infallible;
use std::mem::{ManuallyDrop, forget, replace};
use std::rc::Rc;

use super::{Array, Noun, Storage, Store, free};
use crate::noun::{Buffer, Element, Kind, append_all, joined};

/// A spare may go to a shorter array that lives long, so it must not be large.
const MOST_BYTES: usize = 256;
pub(super) const SHELF: usize = 16;

/// The spare arrays of one type. Each is unshared, and has an empty buffer of its own.
struct Shelf {
    arrays: [Cell<Option<Rc<Array>>>; SHELF],
    count: Cell<usize>,
}

/// The last shelf has headers with no buffer.
const HEADERS: usize = Kind::COUNT;

thread_local! {
    /// With no destructor of their own, they are reached without a test.
    static SHELVES: ManuallyDrop<[Shelf; HEADERS + 1]> = const {
        let arrays = [const { Shelf { arrays: [const { Cell::new(None) }; SHELF], count: Cell::new(0) } }; HEADERS + 1];
        ManuallyDrop::new(arrays)
    };
    static SWEEPER: Sweeper = const { Sweeper };
}

/// Frees the spares when their thread ends, and leaves the shelves looking full.
struct Sweeper;

impl Drop for Sweeper {
    fn drop(&mut self) {
        SHELVES.with(|shelves| {
            for shelf in shelves.iter() {
                shelf.count.set(SHELF);
                shelf.arrays.iter().for_each(|array| drop(array.take()));
            }
        });
    }
}

/// `with` would be a call, where `try_with` is inlined.
#[inline(always)]
fn on_shelf<T>(shelf: usize, work: impl FnOnce(&Shelf) -> Option<T>) -> Option<T> {
    SHELVES
        .try_with(
            #[inline(always)]
            |shelves| work(&shelves[shelf]),
        )
        .ok()?
}

#[inline(always)]
fn take(shelf: usize) -> Option<Rc<Array>> {
    on_shelf(shelf, |Shelf { arrays, count }| {
        count.set(count.get().checked_sub(1)?);
        arrays[count.get() % SHELF].take()
    })
}

/// If the shelf is full, the array is freed.
#[inline(always)]
fn put(shelf: usize, array: Rc<Array>) {
    on_shelf(shelf, |Shelf { arrays, count }| {
        forget(arrays.get(count.get())?.replace(Some(array)));
        count.set(count.get() + 1);
        Some(())
    });
}

/// A header that owns nothing.
#[inline(always)]
pub(super) fn header() -> Rc<Array> {
    take(HEADERS).unwrap_or_else(new_header)
}

/// Unlike `Rc::new`, this builds it where it will stay.
#[inline(never)]
fn new_header() -> Rc<Array> {
    let _ = SWEEPER.try_with(|_| ());
    Rc::default()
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
            append_all(room, atoms, |atom| atom);
            Ok(())
        });
        noun
    }
}

/// An unshared array whose buffer is empty, and has room for so many atoms.
#[inline(always)]
fn spare<T: Element>(count: usize) -> Rc<Array> {
    match if count <= MOST_BYTES / size_of::<T>() { take(T::KIND as usize) } else { None } {
        Some(array) if capacity::<T>(&array) >= count => array,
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
    let mut array = header();
    // A few sizes, so that a spare is likely to do for the next array.
    let count = if count < MOST_BYTES / size_of::<T>() {
        count.next_power_of_two().max(16 / size_of::<T>())
    } else {
        count
    };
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
    let Some(Array { shape, store }) = Rc::get_mut(&mut array) else { return };
    let shelf = match store {
        _ if shape.spilled() => return,
        Store::Own(Buffer::Integer(atoms)) if is_short(atoms) => emptied(atoms),
        Store::Own(Buffer::Boolean(atoms)) if is_short(atoms) => emptied(atoms),
        Store::Own(Buffer::Character(atoms)) if is_short(atoms) => emptied(atoms),
        Store::Own(Buffer::Float(atoms)) if is_short(atoms) => emptied(atoms),
        _ => empty(store),
    };
    put(shelf, array);
}

#[inline(always)]
fn is_short<T>(atoms: &Vec<T>) -> bool {
    atoms.capacity() <= MOST_BYTES / size_of::<T>()
}

#[inline(always)]
fn emptied<T: Element>(atoms: &mut Vec<T>) -> usize {
    atoms.clear();
    T::KIND as usize
}

/// Frees what any other array holds, and gives its shelf.
#[inline(never)]
fn empty(store: &mut Store) -> usize {
    if let Store::Own(Buffer::Boxed(boxes)) = store {
        free(boxes);
    }
    match store {
        Store::Own(Buffer::Boxed(atoms)) if is_short(atoms) => emptied(atoms),
        Store::Own(Buffer::Extended(atoms)) if is_short(atoms) => emptied(atoms),
        Store::Own(Buffer::Rational(atoms)) if is_short(atoms) => emptied(atoms),
        _ => {
            *store = Store::Own(Buffer::Boolean(Vec::new()));
            HEADERS
        }
    }
}
