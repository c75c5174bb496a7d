//! The stack that sentences run on. Its depth is checked, and paid for from the memory budget.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use super::{MONITOR, Monitor, afford, stack_address};
use crate::error::{Cause, Result};

thread_local! {
    /// The address down to which the stack has been paid for.
    static STACK_FLOOR: Cell<usize> = const { Cell::new(0) };
    static STACK_TOP: Cell<usize> = const { Cell::new(0) };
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
    // Windows commits the whole of a new stack, so there the command is linked with a large one.
    let enough = if cfg!(windows) { STACK } else { usize::MAX };
    stacker::maybe_grow(enough, STACK, || {
        let top = stack_address();
        let floor = STACK_FLOOR.replace(top - STACK_STEP);
        let _outer = Restore(MONITOR.replace(monitor), STACK_TOP.replace(top), floor);
        work()
    })
}

/// Fails if there is too little stack to go a level deeper.
#[inline(always)]
pub fn descend() -> Result<()> {
    if is_stack_low() { extend_stack() } else { Ok(()) }
}

/// Whether a verb must go on by way of [`deeper`].
#[inline(always)]
pub fn is_stack_low() -> bool {
    stack_address() < STACK_FLOOR.get()
}

/// Goes on with a recursion that needs more stack.
pub fn deeper<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    extend_stack().and_then(|()| work())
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
