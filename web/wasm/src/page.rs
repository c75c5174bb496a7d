//! What the page lends to the module.

#![allow(unsafe_code, reason = "imports can be declared and called in no other way")]

use std::cell::RefCell;
use std::time::Duration;

use jlite::Stream;
use serde_json::Value;

use crate::counted::MONITOR;

mod imports {
    // SAFETY: `web/src/module.ts` supplies each of these, with these types. Those that take an
    // address only read so many bytes there.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub fn send(address: u32, length: u32);
        pub fn write(is_error: u32, address: u32, length: u32);
        pub fn fresh_stack(work: u32);
        pub safe fn can_suspend() -> u32;
        pub safe fn is_pause_due() -> u32;
        pub safe fn wait(wanted: u32, milliseconds: f64) -> u32;
        pub safe fn elapsed() -> f64;
        pub safe fn local_time() -> f64;
    }
}

pub use imports::local_time;

thread_local! {
    /// Where the page puts a request, a line or a key.
    pub static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// What would end a wait early, besides Stop.
#[derive(Clone, Copy)]
pub enum Wanted {
    Nothing,
    Line,
    Key,
    /// A line for the debugger.
    Sentence,
}

/// How a wait ended.
pub enum Waited {
    /// The time passed, or the input ended.
    InVain,
    Stopped,
    Text(Vec<u8>),
}

/// Memory has 32 bits of address, though pointers have 64.
pub fn address<T: ?Sized>(pointer: *const T) -> u32 {
    pointer.cast::<u8>().expose_provenance() as u32
}

pub fn send(event: &Value) {
    let text = event.to_string();
    // SAFETY: the text lasts for the call.
    unsafe { imports::send(address(text.as_ptr()), text.len() as u32) }
}

pub fn write(stream: Stream, bytes: &[u8]) {
    // SAFETY: the bytes last for the call.
    unsafe {
        imports::write(
            (stream == Stream::Error).into(),
            address(bytes.as_ptr()),
            bytes.len() as u32,
        )
    }
}

/// Lets the page's messages in. Stop interrupts the monitor.
pub fn wait(wanted: Wanted, patience: Option<Duration>) -> Waited {
    match imports::wait(
        wanted as u32,
        patience.map_or(f64::INFINITY, |time| time.as_secs_f64() * 1e3),
    ) {
        0 => Waited::InVain,
        1 => {
            MONITOR.interrupt();
            Waited::Stopped
        }
        _ => Waited::Text(INBOX.take()),
    }
}

pub fn elapsed() -> Duration {
    Duration::from_secs_f64(imports::elapsed() / 1e3)
}

pub fn can_suspend() -> bool {
    imports::can_suspend() != 0
}

/// Pauses now and then, so that output is seen and Stop is heard.
pub fn tick() {
    if imports::is_pause_due() != 0 {
        wait(Wanted::Nothing, Some(Duration::ZERO));
    }
}

/// Has the page call `resume` with this work, on a new stack.
pub fn fresh_stack(mut work: &mut dyn FnMut()) {
    // SAFETY: the import returns only once the work is done, so the reference outlasts its use.
    unsafe { imports::fresh_stack(address(&raw mut work)) }
}
