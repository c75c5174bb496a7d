//! The global allocator: mimalloc, counted.

use mimalloc::{MiMalloc, sys};

pub use super::counted::MONITOR;
use super::counted::{Counted, keep_spares};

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
