//! Some adjacent items, on their way through a hash table.

use multiversion::multiversion;

use super::fingerprint::Hashes;
use super::lanes::equal_bits;

/// A word has a bit for each item.
pub const BATCH: usize = 64;

pub struct Batch {
    /// The index of the first item.
    pub start: usize,
    pub count: usize,
    pub hashes: [u32; BATCH],
    /// A bit for each item whose equals may be under a second hash, which is in `neighbours`.
    pub straddling: u64,
    pub neighbours: [u32; BATCH],
    /// Whether the items are integers of 32 bits, no two of which share a hash.
    pub is_faithful: bool,
    /// For each item, the index of its equal in the table, once it has been looked up.
    pub found: [u32; BATCH],
}

impl Batch {
    pub const EMPTY: Batch = Batch {
        start: 0,
        count: 0,
        hashes: [0; BATCH],
        straddling: 0,
        neighbours: [0; BATCH],
        is_faithful: false,
        found: [0; BATCH],
    };

    /// A bit for each item.
    pub fn all(&self) -> u64 {
        u64::MAX >> (BATCH - self.count)
    }

    /// A bit for each item that has this in `found`.
    pub fn having(&self, index: u32) -> u64 {
        let eights = self.found.as_chunks().0.iter();
        self.all() & eights.rfold(0, |bits, eight| bits << 8 | u64::from(equal_bits(eight, index)))
    }

    #[inline(always)]
    pub fn set_hashes(&mut self, place: usize, hashes: Hashes) {
        self.hashes[place % BATCH] = hashes.home;
        self.neighbours[place % BATCH] = hashes.neighbour;
        self.straddling |= u64::from(hashes.neighbour != hashes.home) << place;
    }

    /// Hashes its items, which are some of these integers.
    pub fn hash_integers<T: Copy + Into<i64>>(&mut self, integers: &[T]) {
        self.is_faithful = hash_integers(&integers[self.start..][..self.count], &mut self.hashes);
    }
}

/// Says whether all fit in 32 bits. Each step can be undone, so those keep apart.
#[multiversion(targets("x86_64+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn hash_integers<T: Copy + Into<i64>>(integers: &[T], hashes: &mut [u32]) -> bool {
    const ODD: u32 = 0x9e37_79b1;
    let (mix, mut excess) = (|word: u32| (word ^ word >> 16).wrapping_mul(ODD), 0);
    for (hash, &integer) in hashes.iter_mut().zip(integers) {
        let word = integer.into().wrapping_add(1 << 31);
        let high = (word >> 32) as u32;
        *hash = mix((word as u32).wrapping_add(mix(high).rotate_left(13)).wrapping_mul(ODD));
        excess |= high;
    }
    excess == 0
}
