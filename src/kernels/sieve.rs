//! Listing and counting primes.
//!
//! The sieve of Eratosthenes runs over odd numbers, in segments that fit the cache. The first primes
//! are kept, since programs ask for them again and again. Far beyond those, primes are counted
//! without being listed, by Legendre's recurrence over the values of `limit / k`.

use std::cell::RefCell;
use std::rc::Rc;

use crate::array::{collect, reserve};
use crate::error::Result;
use crate::limits;

const SEGMENT: u64 = 1 << 15;
/// The primes below this are worth keeping.
pub const KEPT: u64 = 1 << 24;

/// All the primes below a limit.
#[derive(Default)]
struct Table {
    limit: u64,
    primes: Rc<Vec<u32>>,
}

thread_local!(static TABLE: RefCell<Table> = RefCell::default());

/// The primes in order, at least as far as `limit`, which must fit 32 bits.
pub fn primes_through(limit: u64) -> Result<Rc<Vec<u32>>> {
    let (known, kept) = TABLE.with_borrow(|table| (table.limit, table.primes.clone()));
    if limit < known {
        return Ok(kept);
    }
    let end = if limit < KEPT { (limit + 1).max(2 * known).clamp(64, KEPT) } else { limit + 1 };
    let mut primes = if known == 0 { vec![2] } else { collect(kept.iter().copied())? };
    let most = 1.26 * end as f64 / (end as f64).ln();
    let more = (most as usize).saturating_sub(primes.len());
    reserve(&mut primes, more)?;
    sieve(known.max(3), end, |prime| primes.push(prime as u32))?;
    let primes = Rc::new(primes);
    if end <= KEPT {
        TABLE.set(Table { limit: end, primes: primes.clone() });
    }
    Ok(primes)
}

/// A number that the prime with this index, counted from 0, does not exceed (Rosser's bound).
pub fn prime_bound(index: u64) -> u64 {
    let count = index.max(5) as f64 + 1.0;
    (count * (count.ln() + count.ln().ln())) as u64
}

/// Visits the odd primes from `start`, which is at least 3, up to but not including `end`.
fn sieve(start: u64, end: u64, mut visit: impl FnMut(u64)) -> Result<()> {
    let root = end.isqrt();
    let odd_primes = (3..=root).step_by(2).filter(|&odd| machine_prime::is_prime(odd));
    // Odd numbers are known by their halves; each prime has the next half that it strikes out.
    let first_multiple = |prime: u64| prime * (start.div_ceil(prime).max(prime) | 1) / 2;
    let mut strikers: Vec<_> = odd_primes.map(|prime| (prime, first_multiple(prime))).collect();
    let mut flags = vec![0_u8; SEGMENT as usize];
    for low in (start / 2..end / 2).step_by(SEGMENT as usize) {
        limits::poll()?;
        let length = SEGMENT.min(end / 2 - low) as usize;
        flags[..length].fill(1);
        flags[length..].fill(0);
        for (prime, next) in &mut strikers {
            let (segment, mut place) = (&mut flags[..length], (*next - low) as usize);
            while let Some(flag) = segment.get_mut(place) {
                *flag = 0;
                place += *prime as usize;
            }
            *next = low + place as u64;
        }
        for (half, block) in
            (low..).step_by(64).zip(flags[..length.next_multiple_of(64)].chunks(64))
        {
            let mut bits = packed(block);
            while bits != 0 {
                visit(2 * (half + u64::from(bits.trailing_zeros())) + 1);
                bits &= bits - 1;
            }
        }
    }
    Ok(())
}

/// Sixty-four flags as the bits of a word, so that finding the set ones needs no branch for each.
fn packed(flags: &[u8]) -> u64 {
    let gather =
        |byte: &[u8; 8]| u64::from_le_bytes(*byte).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, byte| bits << 8 | gather(byte))
}

/// How many primes there are up to and including `limit`, which must be positive.
pub fn count_through(limit: u64) -> Result<u64> {
    let root = limit.isqrt();
    // How many numbers from 2 survive the sieving so far: up to `k`, and up to `limit / k`.
    let mut small = collect((0..root as usize + 1).map(|k| k.saturating_sub(1) as u64))?;
    let mut large = collect((0..root as usize + 1).map(|k| limit / k.max(1) as u64 - 1))?;
    for prime in 2..=root {
        let before = small[prime as usize - 1];
        if small[prime as usize] == before {
            continue;
        }
        limits::poll()?;
        for k in 1..=root.min(limit / (prime * prime)) {
            let multiple = k * prime;
            let survivors = match large.get(multiple as usize) {
                Some(&survivors) => survivors,
                None => small[(limit / multiple) as usize],
            };
            large[k as usize] -= survivors - before;
        }
        for k in (prime * prime..=root).rev() {
            small[k as usize] -= small[(k / prime) as usize] - before;
        }
    }
    Ok(large[1])
}

/// The prime with this index, found by counting up to Dusart's lower bound and sieving from there.
pub fn prime_at(index: u64) -> Result<u64> {
    if prime_bound(index) < KEPT {
        return Ok(primes_through(prime_bound(index))?[index as usize].into());
    }
    let (count, log) = (index as f64, (index as f64).ln());
    let mut start = (count * (log + log.ln() - 1.0 + (log.ln() - 2.1) / log)) as u64;
    let (mut seen, mut found) = (count_through(start - 1)?, 0);
    while seen <= index {
        // The primes that are still to come are about `log` apart.
        let end = start + (((index - seen) as f64 * log * 1.25) as u64).max(SEGMENT);
        sieve(start, end, |prime| {
            found = if seen == index { prime } else { found };
            seen += 1;
        })?;
        start = end;
    }
    Ok(found)
}
