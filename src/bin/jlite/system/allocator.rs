//! The global allocator: mimalloc, counted, so that the memory budget covers every byte.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout};

use jlite::Monitor;
use mimalloc::{MiMalloc, sys};

pub static MONITOR: Monitor = Monitor::new();

#[global_allocator]
static ALLOCATOR: Counted = Counted;

struct Counted;

/// Sets how much freed memory is kept for reuse, and how much address space is taken at a time.
/// By default a large block goes straight back to the system, and the next array of that size
/// pays for a fault on every page.
pub fn tune(kept: usize, reserved: Option<usize>) {
    let kibibytes = |bytes: usize| (bytes >> 10).try_into().unwrap_or(std::ffi::c_long::MAX);
    mimalloc::option_set(sys::mi_option_arena_purge_immediate_size, kibibytes(kept));
    if let Some(reserved) = reserved {
        mimalloc::option_set(sys::mi_option_arena_reserve, kibibytes(reserved));
    }
}

#[inline(always)]
fn counted(block: *mut u8, bytes: usize) -> *mut u8 {
    if !block.is_null() {
        MONITOR.allocated(bytes);
    }
    block
}

// SAFETY: every request goes to mimalloc unchanged, and counting neither allocates nor unwinds.
unsafe impl GlobalAlloc for Counted {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises about the layout are those that mimalloc asks for.
        counted(unsafe { MiMalloc.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        counted(unsafe { MiMalloc.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        MONITOR.freed(layout.size());
        // SAFETY: the block came from this allocator, and so from mimalloc, with this layout.
        unsafe { MiMalloc.dealloc(block, layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `dealloc`, and the caller vouches for the new size.
        let moved = unsafe { MiMalloc.realloc(block, layout, size) };
        if !moved.is_null() {
            MONITOR.freed(layout.size());
        }
        counted(moved, size)
    }
}
