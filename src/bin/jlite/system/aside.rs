//! Threads that run beside the interpreter, and their share of the memory budget.

use std::sync::atomic::Ordering::Relaxed;
use std::{io, thread};

use super::counted::{ASIDE, IS_ASIDE, MONITOR};

/// Starts a thread that may allocate while the interpreter does.
pub fn spawn_aside(work: impl FnOnce() + Send + 'static) -> io::Result<thread::Thread> {
    let started = thread::Builder::new().spawn(|| {
        IS_ASIDE.set(true);
        work();
    });
    Ok(started?.thread().clone())
}

/// Brings what such threads have done into the budget. The interpreter's thread calls this before
/// it frees anything that they have handed it.
pub fn settle() {
    let bytes = ASIDE.swap(0, Relaxed);
    if bytes < 0 {
        MONITOR.freed(bytes.unsigned_abs())
    } else {
        MONITOR.allocated(bytes.unsigned_abs())
    }
}
