//! A bound on work that nobody asked for. It counts polls and bytes, so it is the same on any machine.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use super::{LARGEST_REQUEST, MONITOR, Monitor, RATIONED};
use crate::error::{Cause, Result};

/// In bytes, of which each poll counts as some too.
const RATION: usize = 64 << 20;
pub(super) const POLL: usize = 2 << 10;

thread_local! {
    static LEFT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// The result of some work, unless it needed more than the ration.
pub fn rationed<T>(work: impl FnOnce() -> T) -> Option<T> {
    struct Restore(&'static Monitor, Option<usize>, usize);
    impl Drop for Restore {
        fn drop(&mut self) {
            self.0.signals.fetch_sub(RATIONED, Relaxed);
            LEFT.set(self.1);
            LARGEST_REQUEST.set(self.2);
        }
    }
    // These send every poll and every request down its slow path, so that the quick ones need no test.
    MONITOR.get().signals.fetch_add(RATIONED, Relaxed);
    let _outer = Restore(MONITOR.get(), LEFT.replace(Some(RATION)), LARGEST_REQUEST.replace(0));
    Some(work()).filter(|_| LEFT.get() != Some(0))
}

pub fn is_rationed() -> bool {
    LEFT.get().is_some()
}

/// Once the ration is spent, this fails every time, and J cannot catch that.
pub(super) fn spend(bytes: usize) -> Result<()> {
    LEFT.set(LEFT.get().map(|left| left.saturating_sub(bytes)));
    if LEFT.get() == Some(0) { Err(Cause::TimedOut.into()) } else { Ok(()) }
}
