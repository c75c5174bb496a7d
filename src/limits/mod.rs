//! What stops a computation from outside: interrupts, the memory budget and the end of the stack.
//!
//! Any loop that can run for long calls [`poll`], and any recursion calls [`descend`].

mod ration;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod stack;
mod threads;

pub use ration::{is_rationed, rationed};
#[cfg(target_family = "wasm")]
pub use stack::set_engine;
pub use stack::{deeper, descend, is_stack_low, supervise};
pub use threads::calculate;

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};

use crate::error::{Cause, Error, Result};

/// The means by which a program watches an interpreter and stops it, from any thread.
#[derive(Debug)]
pub struct Monitor {
    signals: AtomicU32,
    used: AtomicUsize,
    peak: AtomicUsize,
    budget: AtomicUsize,
    /// The bytes beyond the budget that the running sentence may use.
    allowance: AtomicUsize,
    /// The bytes of stack that recursion has reached, which come out of the budget.
    stack: AtomicUsize,
}

const INTERRUPTED: u32 = 1;
const TIMED_OUT: u32 = 2;
const OVER_BUDGET: u32 = 4;
/// The bits from this one up count the threads that are on a ration.
const RATIONED: u32 = 8;

impl Monitor {
    /// A monitor with a memory budget of 2 GiB.
    #[expect(
        clippy::new_without_default,
        reason = "a monitor is a static, so it needs a const constructor"
    )]
    pub const fn new() -> Monitor {
        Monitor {
            signals: AtomicU32::new(0),
            used: AtomicUsize::new(0),
            peak: AtomicUsize::new(0),
            budget: AtomicUsize::new(2 << 30),
            allowance: AtomicUsize::new(0),
            stack: AtomicUsize::new(0),
        }
    }

    /// Stops the running sentence with a `break`.
    pub fn interrupt(&self) {
        self.signals.fetch_or(INTERRUPTED, Relaxed);
    }

    /// Forgets an interrupt that came when nothing was running.
    pub fn calm(&self) {
        self.signals.fetch_and(!INTERRUPTED, Relaxed);
    }

    /// Stops the running sentence, and every later one, with a `time limit`.
    pub fn time_out(&self) {
        self.signals.fetch_or(TIMED_OUT, Relaxed);
    }

    /// Sets how many bytes may be in use.
    pub fn set_budget(&self, bytes: usize) {
        self.budget.store(bytes, Relaxed);
    }

    /// Whether this many more bytes would fit in the budget, for a host that reads something long.
    #[inline]
    pub fn can_afford(&self, bytes: usize) -> bool {
        bytes.saturating_add(self.used.load(Relaxed)) <= self.ceiling()
    }

    /// For an allocator to report what it hands out. Without such reports the budget limits each
    /// array, but not their sum. The count is exact while only one thread allocates at a time.
    #[inline(always)]
    pub fn allocated(&self, bytes: usize) {
        let used = self.used.load(Relaxed).wrapping_add(bytes);
        self.used.store(used, Relaxed);
        if used > self.peak.load(Relaxed) {
            self.reach(used);
        }
    }

    /// For an allocator to report what it takes back.
    #[inline(always)]
    pub fn freed(&self, bytes: usize) {
        self.used.store(self.used.load(Relaxed).saturating_sub(bytes), Relaxed);
    }

    fn reach(&self, used: usize) {
        // The peak never passes the budget, so that one test in `allocated` serves both.
        let budget = self.heap_budget();
        self.peak.store(used.min(budget), Relaxed);
        if used > budget {
            self.signals.fetch_or(OVER_BUDGET, Relaxed);
        }
    }

    #[inline]
    fn heap_budget(&self) -> usize {
        self.budget.load(Relaxed).saturating_sub(self.stack.load(Relaxed))
    }

    #[inline]
    fn ceiling(&self) -> usize {
        self.heap_budget().saturating_add(self.allowance.load(Relaxed))
    }

    #[cold]
    fn answer(&self) -> Result<()> {
        let signals = self.signals.fetch_and(!OVER_BUDGET, Relaxed);
        if signals & TIMED_OUT != 0 {
            Err(Cause::TimedOut.into())
        } else if signals & INTERRUPTED != 0 {
            Err(Cause::Interrupted.into())
        } else if self.used.load(Relaxed) > self.ceiling() {
            Err(Cause::OutOfMemory { bytes: None }.into())
        } else {
            ration::spend(ration::POLL)
        }
    }
}

/// The monitor of an interpreter that nobody watches.
pub static UNWATCHED: Monitor = Monitor::new();

thread_local! {
    static MONITOR: Cell<&'static Monitor> = const { Cell::new(&UNWATCHED) };
    static LARGEST_REQUEST: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// Does some work that may be asked for from outside any interpreter, where nothing guards the stack.
pub fn guarding_stack<T>(work: impl FnOnce() -> T) -> T {
    supervise(MONITOR.get(), work)
}

#[inline(always)]
fn stack_address() -> usize {
    let marker = 0_u8;
    (&raw const marker).addr()
}

/// Fails if the user has interrupted, time is up or memory is full. It costs about a nanosecond.
#[inline(always)]
pub fn poll() -> Result<()> {
    if is_calm() { Ok(()) } else { MONITOR.get().answer() }
}

/// Whether [`poll`] is sure to succeed.
#[inline(always)]
pub fn is_calm() -> bool {
    #[cfg(target_family = "wasm")]
    stack::count_poll();
    MONITOR.get().signals.load(Relaxed) == 0
}

/// Ends an interrupt, if this error is its `break`. Until then every poll fails, so that an
/// interrupt is not lost where an error is passed over.
pub fn acknowledge_interrupt(error: &Error) {
    if matches!(error.cause(), Cause::Interrupted) {
        MONITOR.get().calm();
    }
}

/// Fails if this many more bytes would exceed the memory budget.
#[inline]
pub fn afford(bytes: usize) -> Result<()> {
    if !MONITOR.get().can_afford(bytes) || bytes > LARGEST_REQUEST.get() {
        return afford_from_ration(bytes);
    }
    #[cfg(target_family = "wasm")]
    stack::count_bytes(bytes);
    Ok(())
}

#[cold]
fn afford_from_ration(bytes: usize) -> Result<()> {
    match LARGEST_REQUEST.get() {
        0 if MONITOR.get().can_afford(bytes) => ration::spend(bytes),
        _ => Err(Cause::OutOfMemory { bytes: Some(bytes) }.into()),
    }
}

/// Lets the next sentence use a little memory even if names fill the budget, so that they can be
/// looked at, saved and erased.
pub fn grant_allowance() {
    const ALLOWANCE: usize = 1 << 20;
    let monitor = MONITOR.get();
    let budget = monitor.heap_budget();
    let excess = monitor.used.load(Relaxed).saturating_add(ALLOWANCE).saturating_sub(budget);
    monitor.allowance.store(excess.min(budget / 2), Relaxed);
}

/// Does some work with small arrays only, so that to quote a huge value in a message fails at once.
pub fn with_small_arrays<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(usize);
    impl Drop for Restore {
        fn drop(&mut self) {
            LARGEST_REQUEST.set(self.0);
        }
    }
    let _outer = Restore(LARGEST_REQUEST.replace(1 << 17));
    work()
}

/// Does some work, and also gives the most bytes that it held at once.
pub fn measure_space<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let monitor = MONITOR.get();
    let before = monitor.used.load(Relaxed);
    let outer_peak = monitor.peak.swap(before.min(monitor.heap_budget()), Relaxed);
    let result = work();
    (result, monitor.peak.fetch_max(outer_peak, Relaxed).saturating_sub(before))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupt_lasts_until_it_is_acknowledged() {
        static MONITOR: Monitor = Monitor::new();
        supervise(&MONITOR, || {
            MONITOR.interrupt();
            assert!(poll().is_err());
            acknowledge_interrupt(&poll().unwrap_err());
            assert!(poll().is_ok());
        });
    }
}
