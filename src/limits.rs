//! What stops a computation from outside: interrupts, the memory budget and the end of the stack.
//!
//! Any loop that can run for long calls [`poll`], and any recursion calls [`descend`].

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use crate::error::{Cause, Error, Result};

/// The means by which a program watches an interpreter and stops it, from any thread.
#[derive(Debug)]
pub struct Monitor {
    signals: AtomicU8,
    used: AtomicUsize,
    peak: AtomicUsize,
    budget: AtomicUsize,
    /// The bytes beyond the budget that the running sentence may use.
    allowance: AtomicUsize,
    /// The bytes of stack that recursion has reached, which come out of the budget.
    stack: AtomicUsize,
}

const INTERRUPTED: u8 = 1;
const TIMED_OUT: u8 = 2;
const OVER_BUDGET: u8 = 4;

impl Monitor {
    /// A monitor with a memory budget of 2 GiB.
    #[expect(
        clippy::new_without_default,
        reason = "a monitor is a static, so it needs a const constructor"
    )]
    pub const fn new() -> Monitor {
        Monitor {
            signals: AtomicU8::new(0),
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
            Ok(())
        }
    }
}

/// The monitor of an interpreter that nobody watches.
pub static UNWATCHED: Monitor = Monitor::new();

thread_local! {
    static MONITOR: Cell<&'static Monitor> = const { Cell::new(&UNWATCHED) };
    /// The address down to which the stack has been paid for.
    static STACK_FLOOR: Cell<usize> = const { Cell::new(0) };
    static STACK_TOP: Cell<usize> = const { Cell::new(0) };
    static LARGEST_REQUEST: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// The stack that sentences run on. Only the part that is used takes memory.
const STACK: usize = 256 << 20;
/// What is kept in hand for the work between two calls of [`descend`].
const STACK_RESERVE: usize = 1 << 20;

/// The stack is paid for in steps of this size. The first is free.
const STACK_STEP: usize = 1 << 20;

/// Does some work under a monitor, on a stack of known size.
pub fn supervise<T>(monitor: &'static Monitor, work: impl FnOnce() -> T) -> T {
    struct Restore(&'static Monitor, usize, usize);
    impl Drop for Restore {
        fn drop(&mut self) {
            let paid = STACK_TOP.replace(self.1) - STACK_FLOOR.replace(self.2) - STACK_STEP;
            MONITOR.replace(self.0).stack.fetch_sub(paid, Relaxed);
        }
    }
    if STACK_FLOOR.get() != 0 && std::ptr::eq(MONITOR.get(), monitor) {
        return work();
    }
    stacker::grow(STACK, || {
        let top = stack_address();
        let floor = STACK_FLOOR.replace(top - STACK_STEP);
        let _outer = Restore(MONITOR.replace(monitor), STACK_TOP.replace(top), floor);
        work()
    })
}

#[inline(always)]
fn stack_address() -> usize {
    let marker = 0_u8;
    (&raw const marker).addr()
}

/// Fails if there is too little stack to go a level deeper.
#[inline(always)]
pub fn descend() -> Result<()> {
    if stack_address() < STACK_FLOOR.get() { extend_stack() } else { Ok(()) }
}

/// Pays for more of the stack. What has been touched stays in memory, so it may have only a
/// quarter of the budget: the rest is left for the sentences after a runaway recursion.
#[cold]
fn extend_stack() -> Result<()> {
    let monitor = MONITOR.get();
    let most = (STACK - STACK_RESERVE).min(monitor.budget.load(Relaxed) / 4);
    while stack_address() < STACK_FLOOR.get() {
        if STACK_TOP.get() - STACK_FLOOR.get() + STACK_STEP > most {
            return Err(Cause::TooDeep.into());
        }
        afford(STACK_STEP)?;
        STACK_FLOOR.set(STACK_FLOOR.get() - STACK_STEP);
        monitor.stack.fetch_add(STACK_STEP, Relaxed);
        monitor.peak.fetch_min(monitor.heap_budget(), Relaxed);
    }
    Ok(())
}

/// Fails if the user has interrupted, time is up or memory is full. It costs about a nanosecond.
#[inline(always)]
pub fn poll() -> Result<()> {
    let monitor = MONITOR.get();
    if monitor.signals.load(Relaxed) == 0 { Ok(()) } else { monitor.answer() }
}

/// Ends an interrupt, if this error is its `break`. Until then every poll fails, so that an
/// interrupt is not lost where an error is passed over.
pub fn acknowledge_interrupt(error: &Error) {
    if matches!(error.cause(), Cause::Interrupted) {
        MONITOR.get().calm();
    }
}

/// Exact numbers with up to this many bits between them are too brief to need [`calculate`]'s thread.
const BRIEF_BITS: usize = 1 << 20;

/// Makes a library's calculation on numbers of so many bits. It cannot poll, so a long one runs on
/// another thread, which an interrupt leaves to finish unheeded.
#[inline]
pub fn calculate<X, Y, T>(bits: usize, x: &X, y: &Y, work: fn(&X, &Y) -> T) -> Result<T>
where
    X: Clone + Send + 'static,
    Y: Clone + Send + 'static,
    T: Send + 'static,
{
    if bits <= BRIEF_BITS {
        return Ok(work(x, y));
    }
    poll()?;
    let operands = (x.clone(), y.clone());
    Ok(await_thread(move || work(&operands.0, &operands.1))?.unwrap_or_else(|| work(x, y)))
}

/// The result of some work, unless there is no thread to be had for it.
#[cold]
fn await_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<Option<T>> {
    // The channel only tells when the thread has ended, in whatever way.
    let (running, ended) = mpsc::channel::<()>();
    let Ok(worker) = thread::Builder::new().spawn(move || (work(), drop(running)).0) else {
        return Ok(None);
    };
    while ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
        poll()?;
    }
    Ok(Some(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))))
}

/// Fails if this many more bytes would exceed the memory budget.
#[inline]
pub fn afford(bytes: usize) -> Result<()> {
    let monitor = MONITOR.get();
    let total = bytes.saturating_add(monitor.used.load(Relaxed));
    if total > monitor.ceiling() || bytes > LARGEST_REQUEST.get() {
        return Err(Cause::OutOfMemory { bytes: Some(bytes) }.into());
    }
    Ok(())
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

    #[test]
    fn a_long_calculation_gives_its_result_or_is_left_behind() {
        static MONITOR: Monitor = Monitor::new();
        supervise(&MONITOR, || {
            assert_eq!(calculate(usize::MAX, &6, &7, |x, y| x * y).ok(), Some(42));
            let endless = calculate(usize::MAX, &(), &(), |(), ()| {
                MONITOR.interrupt();
                loop {
                    thread::park();
                }
            });
            assert!(endless.is_err_and(|error| matches!(error.cause(), Cause::Interrupted)));
        });
    }
}
