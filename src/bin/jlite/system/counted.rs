//! An allocator that is counted, so that the memory budget covers every byte, behind a few spare
//! small blocks for the temporary arrays of a loop. The playground uses this file too.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ptr::{NonNull, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

use jlite::Monitor;

pub static MONITOR: Monitor = Monitor::new();

/// Another allocator, with [`MONITOR`] told of all that it hands out.
pub struct Counted<A>(pub A);

/// Lets this thread keep so many spare blocks of each size. Those of a thread that ends would be lost.
pub fn keep_spares(count: usize) {
    SPARES.with(|all| all.iter().for_each(|spares| spares.room.set(count)));
}

/// Small blocks come in multiples of this size and alignment, up to `SIZES` times it.
const GRAIN: usize = 16;
const SIZES: usize = 16;

/// Freed blocks of one size, each of which starts with the address of the next. The latest is
/// handed out first, while it is in the cache; mimalloc would go round a whole page before it.
struct Spares {
    latest: Cell<*mut u8>,
    /// How many more may be kept.
    room: Cell<usize>,
}

thread_local! {
    static SPARES: [Spares; SIZES] =
        const { [const { Spares { latest: Cell::new(null_mut()), room: Cell::new(0) } }; SIZES] };
    /// Whether this thread runs beside the interpreter. The monitor's count is for one thread at a
    /// time, so such a thread counts in [`ASIDE`]. It must keep no spares.
    pub static IS_ASIDE: Cell<bool> = const { Cell::new(false) };
}

/// The bytes that those threads have taken, less those given back, of which the monitor is yet to hear.
pub static ASIDE: AtomicIsize = AtomicIsize::new(0);

/// What to do before a large block is handed out.
pub static ON_GROWTH: OnceLock<fn()> = OnceLock::new();

#[inline(always)]
fn announce(bytes: usize) {
    if bytes >= 1 << 17
        && let Some(prepare) = ON_GROWTH.get()
    {
        prepare();
    }
}

/// Which of the small sizes a layout has, if any, and the layout to ask the inner allocator for.
#[inline(always)]
fn classify(layout: Layout) -> (Option<usize>, Layout) {
    let class = layout.size().wrapping_sub(1) / GRAIN;
    match Layout::from_size_align(class.wrapping_add(1).wrapping_mul(GRAIN), GRAIN) {
        Ok(rounded) if class < SIZES && layout.align() <= GRAIN => (Some(class), rounded),
        _ => (None, layout),
    }
}

#[inline(always)]
fn counted(block: *mut u8, bytes: usize) -> *mut u8 {
    if !block.is_null() {
        if IS_ASIDE.get() {
            ASIDE.fetch_add(bytes.cast_signed(), Relaxed);
        } else {
            MONITOR.allocated(bytes);
        }
    }
    block
}

#[inline(always)]
fn discount(bytes: usize) {
    if IS_ASIDE.get() {
        ASIDE.fetch_sub(bytes.cast_signed(), Relaxed);
    } else {
        MONITOR.freed(bytes);
    }
}

// SAFETY: every block comes from the inner allocator, with the layout that `classify` gives, which is at least
// as large and as aligned as the one asked for. A spare has no other user, and serves only requests
// of its own class. Nothing here allocates or unwinds.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Counted<A> {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        announce(layout.size());
        let (class, rounded) = classify(layout);
        let spare = SPARES.with(|all| {
            let Spares { latest, room } = &all[class?];
            let block = NonNull::new(latest.get())?;
            // SAFETY: `dealloc` wrote an address at the start of this block.
            latest.set(unsafe { block.cast().read() });
            room.set(room.get() + 1);
            MONITOR.allocated(layout.size());
            Some(block.as_ptr())
        });
        // SAFETY: the caller's promise that the size is not zero holds for the rounded one too.
        spare.unwrap_or_else(|| counted(unsafe { self.0.alloc(rounded) }, layout.size()))
    }

    #[inline(always)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        announce(layout.size());
        // SAFETY: as for `alloc`.
        counted(unsafe { self.0.alloc_zeroed(classify(layout).1) }, layout.size())
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (class, rounded) = classify(layout);
        let kept = SPARES.with(|all| {
            let Spares { latest, room } = &all[class?];
            room.set(room.get().checked_sub(1)?);
            // SAFETY: the block is ours again, and is large and aligned enough for an address.
            unsafe { block.cast::<*mut u8>().write(latest.replace(block)) };
            MONITOR.freed(layout.size());
            Some(())
        });
        if kept.is_none() {
            discount(layout.size());
            // SAFETY: the block came from the inner allocator with this layout.
            unsafe { self.0.dealloc(block, rounded) }
        }
    }

    #[inline(always)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        announce(size);
        // SAFETY: the caller vouches for the new size, with the old alignment.
        let new = unsafe { Layout::from_size_align_unchecked(size, layout.align()) };
        if let ((None, _), (None, _)) = (classify(layout), classify(new)) {
            // SAFETY: the block came from the inner allocator with this layout.
            let moved = unsafe { self.0.realloc(block, layout, size) };
            if !moved.is_null() {
                discount(layout.size());
            }
            return counted(moved, size);
        }
        // SAFETY: the blocks are distinct, and both hold the bytes that are copied.
        unsafe {
            let moved = self.alloc(new);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}
