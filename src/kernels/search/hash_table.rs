//! The hash table of a search.
//!
//! It holds only the indices of items, each beside its hash in one word, so that a probe reads one
//! line of memory. A large search spends its time waiting for those lines, and for the items that
//! they point to. So each item is hashed some steps early, and its slot is fetched; halfway to its
//! turn, the item in that slot is fetched too.

use std::borrow::Borrow;
use std::hint::select_unpredictable;

use super::fingerprint::Hashes;
use super::items::Items;
use crate::array::filled;
use crate::error::Result;
use crate::kernels::prefetch::prefetch;
use crate::limits;

/// How many steps early an item is hashed.
const AHEAD: usize = 32;
/// A table for up to this many numbers stays in the cache by itself.
const CACHED: usize = 1 << 12;
/// A table for up to this many numbers is kept a quarter full, which shortens its probes. A larger
/// one is kept half full.
const SMALL: usize = 1 << 16;

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    number: u32,
}

const VACANT: u32 = u32::MAX;

/// The indices of some items, filed by hash with open addressing. It is never more than half full.
pub struct HashTable {
    slots: Vec<Slot>,
    capacity: usize,
}

/// Where a probe ended.
pub enum Probe {
    Found(usize),
    Vacant(usize),
}

impl HashTable {
    pub fn with_capacity(capacity: usize) -> Result<HashTable> {
        let length = (2 * (capacity + capacity.min(SMALL))).min(VACANT as usize);
        Ok(HashTable { slots: filled(length, Slot { hash: 0, number: VACANT })?, capacity })
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    #[cold]
    pub fn grow(&mut self, capacity: usize) -> Result<()> {
        let old = std::mem::replace(self, HashTable::with_capacity(capacity)?);
        for Slot { hash, number } in old.slots.into_iter().filter(|slot| slot.number != VACANT) {
            if let Probe::Vacant(place) = self.probe(hash, |_| Ok(false))? {
                self.slots[place] = Slot { hash, number };
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    /// The number that a probe for this hash will probably find, or else 0.
    #[inline(always)]
    fn guess(&self, hash: u32) -> usize {
        let slot = self.slots[self.home(hash)];
        select_unpredictable((slot.hash == hash) & (slot.number != VACANT), slot.number, 0) as usize
    }

    /// Tries the numbers under a hash until one passes the test.
    #[inline(always)]
    pub fn probe(&self, hash: u32, mut test: impl FnMut(usize) -> Result<bool>) -> Result<Probe> {
        let mut place = self.home(hash);
        loop {
            let slot = self.slots[place];
            if slot.number == VACANT {
                return Ok(Probe::Vacant(place));
            }
            if slot.hash == hash && test(slot.number as usize)? {
                return Ok(Probe::Found(slot.number as usize));
            }
            place = if place + 1 == self.slots.len() { 0 } else { place + 1 };
        }
    }

    /// Files a number where the probe for its hash ended.
    #[inline(always)]
    pub fn insert(&mut self, vacancy: usize, hash: u32, number: usize) {
        self.slots[vacancy] = Slot { hash, number: number as u32 };
    }

    /// Of the numbers under these hashes that pass the test, the one preferred to all others.
    #[inline(always)]
    pub fn best(
        &self,
        hashes: Hashes,
        is_preferred: impl Fn(usize, usize) -> bool,
        test: impl Fn(usize) -> Result<bool>,
    ) -> Result<Probe> {
        let mut best = None;
        let mut consider = |number| {
            if best.is_none_or(|best| is_preferred(number, best)) && test(number)? {
                best = Some(number);
            }
            Ok(false)
        };
        let vacancy = self.probe(hashes.home, &mut consider)?;
        if let Some(neighbour) = hashes.neighbour {
            self.probe(neighbour, &mut consider)?;
        }
        Ok(best.map_or(vacancy, Probe::Found))
    }
}

/// Visits each item with its hashes, in the order that `index` gives to the numbers from 0.
#[inline(always)]
pub fn for_each_hashed<F: Borrow<HashTable>>(
    (hash_table, filed): (&mut F, &impl Items),
    items: &impl Items,
    index: impl Fn(usize) -> usize,
    mut visit: impl FnMut(&mut F, usize, Hashes) -> Result<()>,
) -> Result<()> {
    let (count, mut coming) = (items.count(), [Hashes::default(); AHEAD]);
    for (step, hashes) in coming.iter_mut().enumerate().take(count) {
        *hashes = items.hashes(index(step))?;
    }
    for start in (0..count).step_by(AHEAD) {
        limits::poll()?;
        for step in start..count.min(start + AHEAD) {
            let hashes = coming[step % AHEAD];
            if step + AHEAD < count {
                let later = items.hashes(index(step + AHEAD))?;
                coming[step % AHEAD] = later;
                let table: &HashTable = (*hash_table).borrow();
                if table.capacity > CACHED {
                    prefetch(&table.slots[table.home(later.home)]);
                    filed.prefetch(table.guess(coming[(step + AHEAD / 2) % AHEAD].home));
                }
            }
            visit(hash_table, index(step), hashes)?;
        }
    }
    Ok(())
}
