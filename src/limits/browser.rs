//! The stack and interrupts under WebAssembly, in the place of `stack.rs`.
//!
//! There is no second thread to signal from, so polls call out now and then. And there are two
//! stacks: one in memory for variables, and the engine's own for calls, which code can neither see
//! nor grow. The use of the first stands for the use of the second.

use std::cell::Cell;

use super::{MONITOR, Monitor, stack_address};
use crate::error::{Cause, Result};

/// Does some work on a new stack of the engine's.
type FreshStack = fn(&mut dyn FnMut());

/// A verb moves to a fresh stack once this much of the one in memory has been used on this one.
const COMFORTABLE: usize = 48 << 10;
/// Other recursion may use this much before it fails.
const MOST: usize = 128 << 10;
/// The stack in memory ends at address 0, and this much of it is kept in hand.
const RESERVE: usize = 1 << 20;
const POLLS_IN_A_TICK: usize = 256;
/// To fill this many bytes counts as a poll, so that a loop of long primitives is heard as soon.
const BYTES_IN_A_POLL: usize = 4 << 10;

thread_local! {
    static TICK: Cell<fn()> = const { Cell::new(|| {}) };
    static FRESH_STACK: Cell<Option<FreshStack>> = const { Cell::new(None) };
    static POLLS: Cell<usize> = const { Cell::new(0) };
    /// The address below which the engine's stack counts as low, or 0 if nothing is running.
    static FLOOR: Cell<usize> = const { Cell::new(0) };
}

/// Tells jlite what a WebAssembly engine can do.
///
/// `tick` is called often while a sentence runs, and may interrupt the monitor. `fresh_stack` does
/// some work on a new stack of the engine's; without it, recursion is only some hundreds of calls deep.
pub fn set_engine(tick: fn(), fresh_stack: Option<FreshStack>) {
    TICK.set(tick);
    FRESH_STACK.set(fresh_stack);
}

#[inline(always)]
pub fn count_poll() {
    POLLS.set(POLLS.get() + 1);
    if POLLS.get() >= POLLS_IN_A_TICK {
        tick();
    }
}

#[inline(always)]
pub fn count_bytes(bytes: usize) {
    POLLS.set(POLLS.get() + bytes / BYTES_IN_A_POLL);
}

#[cold]
#[inline(never)]
fn tick() {
    POLLS.set(0);
    TICK.get()();
}

/// Does some work under a monitor. A panic is a trap here, so nothing needs restoring after one.
pub fn supervise<T>(monitor: &'static Monitor, work: impl FnOnce() -> T) -> T {
    let outer = MONITOR.replace(monitor);
    let result = if FLOOR.get() == 0 { from_top(work) } else { work() };
    MONITOR.set(outer);
    result
}

/// Does some work that has the engine's stack to itself.
fn from_top<T>(work: impl FnOnce() -> T) -> T {
    let outer = FLOOR.replace(stack_address().saturating_sub(COMFORTABLE));
    let result = work();
    FLOOR.set(outer);
    result
}

/// Fails if there is too little stack to go a level deeper.
#[inline(always)]
pub fn descend() -> Result<()> {
    let is_full = stack_address() + (MOST - COMFORTABLE) < FLOOR.get();
    if is_full { Err(Cause::TooDeep.into()) } else { Ok(()) }
}

/// Whether a verb must go on by way of [`deeper`].
#[inline(always)]
pub fn is_stack_low() -> bool {
    stack_address() < FLOOR.get()
}

/// Goes on with a recursion, on a fresh stack if there is one to be had.
pub fn deeper<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let Some(fresh_stack) = FRESH_STACK.get().filter(|_| stack_address() > RESERVE) else {
        return descend().and_then(|()| work());
    };
    let (mut work, mut result) = (Some(work), None);
    fresh_stack(&mut || result = work.take().map(from_top));
    result.unwrap_or_else(|| Err(Cause::TooDeep.into()))
}
