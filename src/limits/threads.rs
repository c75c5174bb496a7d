//! Calculations that cannot be interrupted, and so are left behind on a thread of their own.

#![expect(clippy::disallowed_types, reason = "this is the library's one use of threads")]

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use super::{poll, ration};
use crate::error::Result;

/// Exact numbers with up to this many bits between them are too brief to need [`calculate`]'s thread.
const BRIEF_BITS: usize = 1 << 20;

/// Makes a library's calculation on numbers of so many bits. It cannot poll, so a long one runs on
/// another thread, which an interrupt leaves to finish unheeded.
#[inline]
pub fn calculate<X, Y, T>(bits: usize, x: &X, y: &Y, work: fn(&X, &Y) -> T) -> Result<T>
where
    X: Clone + Send + 'static,
    Y: Clone + Send + 'static,
    T: Send + 'static,
{
    if bits <= BRIEF_BITS {
        return Ok(work(x, y));
    }
    poll()?;
    // No ration is enough for this.
    ration::spend(usize::MAX)?;
    let operands = (x.clone(), y.clone());
    Ok(await_thread(move || work(&operands.0, &operands.1))?.unwrap_or_else(|| work(x, y)))
}

/// The result of some work, unless there is no thread to be had for it.
#[cold]
fn await_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<Option<T>> {
    // The channel only tells when the thread has ended, in whatever way.
    let (running, ended) = mpsc::channel::<()>();
    let Ok(worker) = thread::Builder::new().spawn(move || (work(), drop(running)).0) else {
        return Ok(None);
    };
    while ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
        poll()?;
    }
    Ok(Some(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Cause;
    use crate::limits::{Monitor, supervise};

    #[test]
    fn a_long_calculation_gives_its_result_or_is_left_behind() {
        static MONITOR: Monitor = Monitor::new();
        supervise(&MONITOR, || {
            assert_eq!(calculate(usize::MAX, &6, &7, |x, y| x * y).ok(), Some(42));
            let endless = calculate(usize::MAX, &(), &(), |(), ()| {
                MONITOR.interrupt();
                loop {
                    thread::park();
                }
            });
            assert!(endless.is_err_and(|error| matches!(error.cause(), Cause::Interrupted)));
        });
    }
}
