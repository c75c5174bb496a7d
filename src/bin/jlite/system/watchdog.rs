//! Ctrl-C and the time limit. Each asks the interpreter to stop, and ends the process if it cannot
//! answer, as when it waits for input or is inside one long call to a library.

use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::{Duration, Instant};
use std::{process, thread};

use super::allocator::MONITOR;
use super::status::Stop;
use super::{output, platform, screen, status};

/// How long the interpreter has to stop by itself.
const GRACE: Duration = Duration::from_millis(500);
/// How often a wait looks for a reason to end.
pub const GLANCE: Duration = Duration::from_millis(20);

/// How many times Ctrl-C has been pressed since the last prompt.
static PRESSES: AtomicUsize = AtomicUsize::new(0);
static IS_LATE: AtomicBool = AtomicBool::new(false);
/// Whether the process holds a user's names, which one impatient key must not throw away.
static HAS_PROMPT: AtomicBool = AtomicBool::new(false);
/// Whether another program decides when the process ends, so that no number of presses does.
static IS_MANAGED: AtomicBool = AtomicBool::new(false);

pub fn start(time_limit: Option<Duration>) {
    platform::survive_file_size_limit();
    // Without a handler Ctrl-C still ends the process, which is the next best thing.
    platform::on_interrupt(interrupt);
    if let Some(limit) = time_limit {
        thread::spawn(move || {
            thread::sleep(limit);
            MONITOR.time_out();
            IS_LATE.store(true, Relaxed);
            thread::sleep(GRACE);
            abandon(Stop::TimedOut);
        });
    }
}

/// From now on, it takes three presses of Ctrl-C to end a process that does not answer.
pub fn protect_names() {
    HAS_PROMPT.store(true, Relaxed);
}

/// From now on, Ctrl-C only ever stops a sentence.
pub fn leave_to_manager() {
    IS_MANAGED.store(true, Relaxed);
}

/// Forgets any Ctrl-C, and says whether there was one.
pub fn calm() -> bool {
    MONITOR.calm();
    PRESSES.swap(0, Relaxed) > 0
}

/// Does what Ctrl-C does.
pub fn interrupt() {
    let earlier = PRESSES.fetch_add(1, Relaxed);
    MONITOR.interrupt();
    let has_prompt = HAS_PROMPT.load(Relaxed);
    if has_prompt && earlier == 0 || IS_MANAGED.load(Relaxed) {
        return;
    }
    thread::sleep(GRACE);
    if !has_prompt || PRESSES.load(Relaxed) > 2 {
        abandon(Stop::Interrupted);
    } else if is_stopping() {
        output::complain("this step cannot stop yet; wait, or press Ctrl-C again to leave jlite");
    }
}

fn abandon(stop: Stop) -> ! {
    let ending = stop.ending();
    // Tidying can block, on a pipe that nobody empties, so it is not waited for long.
    let tidying = thread::spawn(move || {
        status::finish(ending);
        screen::rescue();
    });
    wait(GRACE / 2, || tidying.is_finished());
    let _ = io::stderr().write_all(format!("|{stop}\n").as_bytes());
    process::exit(status::code(ending).into())
}

fn wait(time: Duration, is_over: impl Fn() -> bool) {
    let start = Instant::now();
    while let Some(left) = time.checked_sub(start.elapsed()).filter(|_| !is_over()) {
        thread::sleep(left.min(GLANCE));
    }
}

pub fn is_interrupted() -> bool {
    PRESSES.load(Relaxed) > 0
}

fn is_stopping() -> bool {
    is_interrupted() || IS_LATE.load(Relaxed)
}

/// Fails if the interpreter is asked to stop. The kind is not `Interrupted`, which means "try again".
pub fn permit() -> io::Result<()> {
    if !is_stopping() {
        return Ok(());
    }
    Err(io::Error::other(if IS_LATE.load(Relaxed) { Stop::TimedOut } else { Stop::Interrupted }))
}

/// Waits, unless the interpreter is asked to stop.
pub fn sleep(time: Duration) {
    wait(time, is_stopping);
}

/// Waits for a key, unless the interpreter is asked to stop.
pub fn await_key(patience: Duration) -> io::Result<Option<String>> {
    let start = Instant::now();
    screen::with_keyboard(|| {
        loop {
            let key = screen::read_key(patience.saturating_sub(start.elapsed()).min(GLANCE))?;
            if key.is_some() || is_stopping() || start.elapsed() >= patience {
                return Ok(key);
            }
        }
    })
}
