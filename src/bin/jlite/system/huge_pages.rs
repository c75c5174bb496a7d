//! Doing without huge pages until there is a large array. They speed up work on one, but mimalloc's
//! first few bytes would take two of them, and so 4 MB of a process that needs less than one.

#![allow(unsafe_code, reason = "this must happen before `main`, by a call to the system")]

use std::ffi::{c_int, c_ulong};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static IS_POSTPONED: AtomicBool = AtomicBool::new(false);

// SAFETY: the section lists functions to call at start-up, and the low number puts this one before
// mimalloc's. It uses nothing of Rust's runtime.
#[unsafe(link_section = ".init_array.00050")]
#[used]
static BEFORE_MAIN: extern "C" fn() = postpone;

fn control(request: c_int, value: c_ulong) -> c_int {
    let unused: c_ulong = 0;
    // SAFETY: the requests made here take only numbers, and touch no memory.
    unsafe { libc::prctl(request, value, unused, unused, unused) }
}

extern "C" fn postpone() {
    let are_allowed = control(libc::PR_GET_THP_DISABLE, 0) == 0;
    IS_POSTPONED.store(are_allowed && control(libc::PR_SET_THP_DISABLE, 1) == 0, Relaxed);
}

/// Memory that is first touched from now on may come in huge pages.
pub fn allow() {
    if IS_POSTPONED.load(Relaxed) && IS_POSTPONED.swap(false, Relaxed) {
        control(libc::PR_SET_THP_DISABLE, 0);
    }
}
