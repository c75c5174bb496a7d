//! The hash table of a search.
//!
//! It holds only the indices of items, each beside its hash in one word, so that a probe reads one
//! line of memory. A large search spends its time waiting for those lines, and for the items that
//! they point to. So items are hashed in batches, and what a batch needs is fetched all together.

use std::borrow::Borrow;
use std::hint::{black_box, select_unpredictable};

use super::fingerprint::Hashes;
use super::items::Items;
use crate::array::filled;
use crate::error::Result;
use crate::limits;

const BATCH: usize = 32;
/// A table for up to this many numbers stays in the cache by itself.
const CACHED: usize = 1 << 10;
/// A table for up to this many numbers is kept a quarter full, which shortens its probes. A larger
/// one is kept half full.
const SMALL: usize = 1 << 15;

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    number: u32,
}

const VACANT: u32 = u32::MAX;

pub struct Filing {
    slots: Vec<Slot>,
    capacity: usize,
}

/// Where a probe ended.
pub enum Probe {
    Found(usize),
    Vacant(usize),
}

impl Filing {
    pub fn with_capacity(capacity: usize) -> Result<Filing> {
        let length = (2 * (capacity + capacity.min(SMALL))).min(VACANT as usize);
        Ok(Filing { slots: filled(length, Slot { hash: 0, number: VACANT })?, capacity })
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    #[cold]
    pub fn grow(&mut self, capacity: usize) -> Result<()> {
        let old = std::mem::replace(self, Filing::with_capacity(capacity)?);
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

    /// Reads what probes for these hashes will probably read, with no branch to wait on.
    #[inline(always)]
    fn fetch(&self, filed: &impl Items, batch: &[Hashes]) {
        let mut likely = [0; BATCH];
        for (likely, hashes) in likely.iter_mut().zip(batch) {
            let slot = self.slots[self.home(hashes.home)];
            let fits = (slot.hash == hashes.home) & (slot.number != VACANT);
            *likely = select_unpredictable(fits, slot.number, 0);
        }
        black_box(likely.iter().fold(0, |all, &index| all ^ filed.glance(index as usize)));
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
pub fn for_each_hashed<F: Borrow<Filing>>(
    (filing, filed): (&mut F, &impl Items),
    items: &impl Items,
    index: impl Fn(usize) -> usize,
    mut visit: impl FnMut(&mut F, usize, Hashes) -> Result<()>,
) -> Result<()> {
    let (count, mut batch) = (items.count(), [Hashes::default(); BATCH]);
    for start in (0..count).step_by(BATCH) {
        limits::poll()?;
        let batch = &mut batch[..BATCH.min(count - start)];
        for (step, hashes) in (start..).zip(&mut *batch) {
            *hashes = items.hashes(index(step))?;
        }
        let table: &Filing = (*filing).borrow();
        if table.capacity > CACHED {
            table.fetch(filed, batch);
        }
        for (step, &hashes) in (start..).zip(&*batch) {
            visit(filing, index(step), hashes)?;
        }
    }
    Ok(())
}
