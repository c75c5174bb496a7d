//! The global allocator: mimalloc, counted.

use std::sync::atomic::Ordering::Relaxed;
use std::{io, thread};

use mimalloc::{MiMalloc, sys};

pub use super::counted::MONITOR;
use super::counted::{ASIDE, Counted, IS_ASIDE, keep_spares};

#[global_allocator]
static ALLOCATOR: Counted<MiMalloc> = Counted(MiMalloc);

/// How long freed memory is kept.
const KEPT_MILLISECONDS: std::ffi::c_long = 10_000;

/// Sets how much freed memory is kept for reuse, and how much address space is taken at a time.
/// By default a large block goes straight back to the system, and the next array of that size
/// pays for a fault on every page.
pub fn tune(kept: usize, reserved: Option<usize>) {
    keep_spares(32);
    let kibibytes = |bytes: usize| (bytes >> 10).try_into().unwrap_or(std::ffi::c_long::MAX);
    mimalloc::option_set(sys::mi_option_arena_purge_immediate_size, kibibytes(kept));
    mimalloc::option_set(sys::mi_option_purge_delay, KEPT_MILLISECONDS);
    if let Some(reserved) = reserved {
        mimalloc::option_set(sys::mi_option_arena_reserve, kibibytes(reserved));
    }
}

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
