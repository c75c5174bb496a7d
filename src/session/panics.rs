//! Surviving jlite's own faults.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    /// Where the latest panic happened.
    static PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Stops panics from printing, so that whoever catches one can report it in better words.
pub fn silence() {
    panic::set_hook(Box::new(|panic| PLACE.set(panic.location().map(ToString::to_string))));
}

/// Does some work, or says why and where it panicked.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        PLACE.take().map_or(text.to_owned(), |place| format!("{text}, at {place}"))
    })
}
