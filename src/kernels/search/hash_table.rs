//! The hash table of a search.
//!
//! It holds the indices of items beside their hashes, seven to a line of the cache. Items are
//! looked up 64 at a time, in passes that have no branch to guess wrongly, so that many lines are on
//! their way at once: one hashes, one takes the first index under each hash, and one compares the
//! items. Only those that this leaves in doubt are probed one by one. Small integers have hashes that
//! tell them all apart, and are never compared.

use super::batch::{BATCH, Batch};
use super::items::Items;
use super::lanes::equal_bits;
use crate::array::{filled, reserve};
use crate::error::Result;
use crate::kernels::compress::ones;
use crate::limits;

/// Stands for the index of an item that is not there.
pub const MISSING: u32 = u32::MAX;
/// Stands for one that may be in a later bucket.
const FURTHER: u32 = u32::MAX - 1;
const SLOTS: usize = 7;

/// The slots fill in order. After them, `hashes` has how many are full, and `indices` has what a
/// lookup that matches none of them comes to.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket {
    hashes: [u32; SLOTS + 1],
    indices: [u32; SLOTS + 1],
}

const EMPTY: Bucket = Bucket { hashes: [0; SLOTS + 1], indices: [MISSING; SLOTS + 1] };

impl Bucket {
    #[inline(always)]
    fn count(&self) -> usize {
        self.hashes[SLOTS] as usize
    }
}

/// Which of several equal items is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    First,
    Last,
}

/// Gives each batch of the items to `visit`, hashed, starting from one end.
pub fn in_batches(
    items: &impl Items,
    end: End,
    visit: &mut dyn FnMut(&mut Batch) -> Result<()>,
) -> Result<()> {
    let (count, mut batch) = (items.count(), Batch::EMPTY);
    let batches = count.div_ceil(BATCH);
    for step in 0..batches {
        limits::poll()?;
        batch.start = BATCH * if end == End::First { step } else { batches - 1 - step };
        (batch.count, batch.straddling) = (BATCH.min(count - batch.start), 0);
        items.hash(&mut batch)?;
        visit(&mut batch)?;
    }
    Ok(())
}

/// The indices of some items, filed from the end that is wanted. A full bucket overflows into the next.
pub struct HashTable {
    buckets: Vec<Bucket>,
    /// How many of the buckets a hash may lead to.
    homes: usize,
    count: usize,
    capacity: usize,
    end: End,
    is_faithful: bool,
}

impl HashTable {
    pub fn with_capacity(capacity: usize, end: End) -> Result<HashTable> {
        // At half full, one bucket in 40 overflows.
        let homes = 2 * capacity / SLOTS + 1;
        let buckets = filled(homes + 1, EMPTY)?;
        Ok(HashTable { buckets, homes, count: 0, capacity, end, is_faithful: true })
    }

    /// A table of all the items, without those that are the same as another.
    pub fn of<I: Items>(items: &I, end: End) -> Result<HashTable> {
        let mut table = HashTable::with_capacity(items.count(), end)?;
        in_batches(items, end, &mut |batch| {
            batch.straddling = 0;
            table.add(batch, &|one, other| items.same(one, other)).map(drop)
        })?;
        Ok(table)
    }

    /// Makes room for another batch, and if that takes a larger table, for some of the rest.
    pub fn make_room(&mut self, rest: usize) -> Result<()> {
        const GROWTH: usize = 8;
        if self.count + rest.min(BATCH) <= self.capacity {
            return Ok(());
        }
        let capacity = (GROWTH * self.capacity).min(self.count + rest);
        let mut larger = HashTable::with_capacity(capacity, self.end)?;
        for bucket in &self.buckets {
            let mut slots = bucket.hashes.iter().zip(bucket.indices).take(bucket.count());
            slots.try_for_each(|(&hash, index)| larger.push(hash, index))?;
        }
        *self = HashTable { is_faithful: self.is_faithful, ..larger };
        Ok(())
    }

    #[inline(always)]
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.homes as u64) >> 32) as usize
    }

    /// Takes the first index under each hash, and gives a bit for each that is still to be compared.
    fn guess(&self, batch: &mut Batch) -> u64 {
        for (found, &hash) in batch.found.iter_mut().zip(&batch.hashes[..batch.count]) {
            let bucket = &self.buckets[self.home(hash)];
            let slot = (equal_bits(&bucket.hashes, hash) | 1 << SLOTS).trailing_zeros();
            *found = bucket.indices[slot as usize];
        }
        match self.is_faithful && batch.is_faithful {
            true => 0,
            false => batch.all() & !batch.having(MISSING) & !batch.having(FURTHER),
        }
    }

    /// Looks a batch up as far as its first guesses go, and gives a bit for each that is in doubt.
    #[inline(always)]
    fn glance(&self, batch: &mut Batch, test: &impl Test) -> Result<u64> {
        let mut doubtful = batch.straddling;
        for place in ones(self.guess(batch) & !doubtful) {
            let is_right = test(batch.found[place % BATCH] as usize, batch.start + place)?;
            doubtful |= u64::from(!is_right) << place;
        }
        Ok(doubtful | batch.having(FURTHER))
    }

    /// Finds each item of a batch of `sought`, among the `filed` items that this table is of.
    pub fn find<I: Items>(&self, filed: &I, sought: &I, batch: &mut Batch) -> Result<()> {
        let test = |one, other| filed.equal(one, sought, other);
        for place in ones(self.glance(batch, &test)?) {
            batch.found[place] = self.probe(batch, place, &test)?;
        }
        Ok(())
    }

    /// Finds each item of a batch, or else files it, so that it is found as itself. It gives a bit
    /// for each of those.
    #[inline(always)]
    pub fn add(&mut self, batch: &mut Batch, test: &impl Test) -> Result<u64> {
        let doubtful = self.glance(batch, test)?;
        self.is_faithful &= batch.is_faithful;
        self.settle(batch, doubtful, test)
    }

    fn settle(&mut self, batch: &mut Batch, doubtful: u64, test: &dyn Test) -> Result<u64> {
        let mut new = doubtful | batch.having(MISSING);
        let (turn, order) = match self.end {
            End::First => (0, new),
            End::Last => (BATCH - 1, new.reverse_bits()),
        };
        for place in ones(order).map(|step| (step ^ turn) % BATCH) {
            let (hash, index) = (batch.hashes[place], (batch.start + place) as u32);
            // An equal item may have come earlier in this batch.
            let bucket = &self.buckets[self.home(hash)];
            let is_crowded = bucket.count() == SLOTS || equal_bits(&bucket.hashes, hash) != 0;
            if is_crowded || doubtful >> place & 1 == 1 {
                batch.found[place] = self.probe(batch, place, test)?;
                if batch.found[place] != MISSING {
                    new ^= 1 << place;
                    continue;
                }
            }
            self.push(hash, index)?;
            batch.found[place] = index;
        }
        Ok(new)
    }

    /// Tries all the indices under an item's hashes.
    #[inline(never)]
    fn probe(&self, batch: &Batch, place: usize, test: &dyn Test) -> Result<u32> {
        let under = |hash: u32| -> Result<u32> {
            for bucket in &self.buckets[self.home(hash)..] {
                let alike = equal_bits(&bucket.hashes, hash) % (1 << bucket.count());
                for index in ones(alike.into()).map(|slot| bucket.indices[slot]) {
                    if test(index as usize, batch.start + place)? {
                        return Ok(index);
                    }
                }
                if bucket.indices[SLOTS] == MISSING {
                    break;
                }
            }
            Ok(MISSING)
        };
        let found = under(batch.hashes[place])?;
        if batch.straddling >> place & 1 == 0 {
            return Ok(found);
        }
        let other = under(batch.neighbours[place])?;
        Ok(match self.end {
            End::First => found.min(other),
            End::Last => found.wrapping_add(1).max(other.wrapping_add(1)).wrapping_sub(1),
        })
    }

    #[inline(always)]
    fn push(&mut self, hash: u32, index: u32) -> Result<()> {
        let mut place = self.home(hash);
        while self.buckets[place].count() >= SLOTS {
            self.buckets[place].indices[SLOTS] = FURTHER;
            place += 1;
            if place == self.buckets.len() {
                reserve(&mut self.buckets, 1)?;
                self.buckets.push(EMPTY);
            }
        }
        let bucket = &mut self.buckets[place];
        let slot = bucket.count();
        (bucket.hashes[slot], bucket.indices[slot]) = (hash, index);
        bucket.hashes[SLOTS] += 1;
        self.count += 1;
        Ok(())
    }
}

/// Whether the filed item at one index will do for the item that is sought, at another.
pub trait Test: Fn(usize, usize) -> Result<bool> {}

impl<F: Fn(usize, usize) -> Result<bool>> Test for F {}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// Numbers with so few hashes that they collide, and overflow from the first bucket and the last.
    struct Crowded(Vec<u32>, u32);

    impl Items for Crowded {
        fn count(&self) -> usize {
            self.0.len()
        }

        fn hash(&self, batch: &mut Batch) -> Result<()> {
            let numbers = self.0[batch.start..].iter();
            let hashes = numbers.map(|number| (number % self.1).wrapping_sub(self.1 / 2));
            batch.hashes.iter_mut().zip(hashes).for_each(|(place, hash)| *place = hash);
            Ok(())
        }

        fn equal(&self, index: usize, other: &Self, other_index: usize) -> Result<bool> {
            Ok(self.0[index] == other.0[other_index])
        }
    }

    proptest! {
        #[test]
        fn collisions_change_no_answer(numbers in vec(0..99_u32, 1..200), hashes in 1..99_u32, is_last: bool) {
            let (filed, sought) = (Crowded(numbers, hashes), Crowded((0..130).collect(), hashes));
            let mut table = HashTable::of(&filed, if is_last { End::Last } else { End::First }).unwrap();
            table.capacity = table.count;
            table.make_room(1000).unwrap();
            let mut found = Vec::<u32>::new();
            let mut find = |batch: &mut Batch| {
                table.find(&filed, &sought, batch).map(|()| found.extend(&batch.found[..batch.count]))
            };
            in_batches(&sought, End::First, &mut find).unwrap();
            for (number, found) in (0..).zip(found) {
                let mut places = (0..).zip(&filed.0).filter(|it| *it.1 == number).map(|it| it.0);
                let wanted = if is_last { places.last() } else { places.next() };
                prop_assert_eq!(wanted.unwrap_or(MISSING), found);
            }
        }
    }
}
