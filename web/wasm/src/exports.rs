//! What the module offers to the page.

#![allow(unsafe_code, reason = "exports need their own names, and one is given an address")]

use std::alloc::System;
use std::cell::RefCell;
use std::ptr;

use serde_json::{Value, json};

use crate::assistance::Assistance;
use crate::counted::{Counted, MONITOR, keep_spares};
use crate::page::{self, INBOX};
use crate::requests::Worker;

#[global_allocator]
static ALLOCATOR: Counted<System> = Counted(System);

/// Memory cannot pass 4 GiB, and what is freed leaves gaps.
const BUDGET: usize = 1 << 30;

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
    static ASSISTANCE: RefCell<Assistance> = RefCell::default();
}

fn message() -> Value {
    serde_json::from_slice(&INBOX.take()).unwrap_or_default()
}

// SAFETY: nothing else in the module has any of these five names.
#[unsafe(no_mangle)]
extern "C" fn start() {
    // A panic ends in a trap, so its words are sent out first.
    std::panic::set_hook(Box::new(|panic| {
        page::send(&json!({ "is": "panic", "text": panic.to_string() }))
    }));
    keep_spares(4096);
    MONITOR.set_budget(BUDGET);
    jlite::set_engine(page::tick, page::can_suspend().then_some(page::fresh_stack));
}

/// Makes room for a message, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: u32) -> u32 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length as usize];
        page::address(inbox.as_mut_ptr())
    })
}

/// Carries out the request in the inbox.
#[unsafe(no_mangle)]
extern "C" fn serve() {
    WORKER.with_borrow_mut(|worker| worker.serve(&message()));
}

/// Answers the question in the inbox.
#[unsafe(no_mangle)]
extern "C" fn assist() {
    page::send(&ASSISTANCE.with_borrow_mut(|assistance| assistance.answer(&message())));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn resume(work: u32) {
    // SAFETY: the page hands back the address that `page::fresh_stack` gave it, while that waits.
    unsafe { (*ptr::with_exposed_provenance_mut::<&mut dyn FnMut()>(work as usize))() }
}
