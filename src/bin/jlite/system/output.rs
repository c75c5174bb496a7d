//! Standard output, buffered. A second thread sends on whatever has waited a moment, so that a long
//! computation does not hold back what was printed before it.

use std::io::{self, IsTerminal, Write};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::platform;

const CAPACITY: usize = 64 << 10;
const LONGEST_WAIT: Duration = Duration::from_millis(20);
/// No more than this is remembered of a line that has not ended.
const LONGEST_PROMPT: usize = 1000;

struct Buffer {
    waiting: Vec<u8>,
    /// What the terminal shows after its last line feed.
    unfinished: Vec<u8>,
    /// A failure that nobody has been told of yet.
    failure: Option<io::Error>,
    /// How many more writes go straight out. A short script is over before a thread would pay.
    direct_writes: usize,
    has_courier: bool,
}

static BUFFER: Mutex<Buffer> = Mutex::new(Buffer {
    waiting: Vec::new(),
    unfinished: Vec::new(),
    failure: None,
    direct_writes: 16,
    has_courier: false,
});
static FILLED: Condvar = Condvar::new();
static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());

fn buffer() -> MutexGuard<'static, Buffer> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Buffer {
    /// Sends what is waiting, and then some more. A failure is kept for the next writer.
    fn send(&mut self, more: &[u8]) {
        let mut output = io::stdout().lock();
        let sent = output.write_all(&self.waiting).and_then(|()| output.write_all(more));
        if let Err(failure) = sent.and_then(|()| output.flush()) {
            self.failure = Some(failure);
        }
        self.waiting.clear();
    }

    fn note_unfinished(&mut self, bytes: &[u8]) {
        let start = memchr::memrchr(b'\n', bytes).inspect(|_| self.unfinished.clear());
        let line = &bytes[start.map_or(0, |feed| feed + 1)..];
        self.unfinished.extend(line.iter().take(LONGEST_PROMPT - self.unfinished.len()));
    }
}

fn carry() {
    loop {
        drop(FILLED.wait_while(buffer(), |buffer| buffer.waiting.is_empty()));
        thread::sleep(LONGEST_WAIT);
        flush();
    }
}

pub fn is_terminal() -> bool {
    *IS_TERMINAL
}

/// Whether the terminal would show an escape sequence instead of obeying it.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb") || !platform::obeys_escapes()
}

/// Whether standard output and standard error both go to a terminal whose user wants colour.
pub fn has_colour() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    is_terminal() && io::stderr().is_terminal() && !is_refused && !is_dumb()
}

pub fn write(bytes: &[u8]) -> io::Result<()> {
    let mut buffer = buffer();
    if is_terminal() {
        buffer.note_unfinished(bytes);
        buffer.send(&platform::for_terminal(bytes));
    } else if buffer.direct_writes > 0 || buffer.waiting.len() + bytes.len() > CAPACITY {
        buffer.direct_writes = buffer.direct_writes.saturating_sub(1);
        buffer.send(bytes);
    } else {
        if buffer.waiting.is_empty() {
            FILLED.notify_one();
        }
        buffer.waiting.extend(bytes);
        buffer.has_courier = buffer.has_courier || thread::Builder::new().spawn(carry).is_ok();
    }
    buffer.failure.take().map_or(Ok(()), Err)
}

/// Sends what is waiting. The next `write`, or `finish`, tells of any failure.
pub fn flush() {
    buffer().send(&[]);
}

/// Sends what is waiting, and says whether everything has arrived.
pub fn finish() -> io::Result<()> {
    flush();
    buffer().failure.take().map_or(Ok(()), Err)
}

/// Writes to standard error, after what was printed before.
pub fn write_error(bytes: &[u8]) -> io::Result<()> {
    flush();
    if io::stderr().is_terminal() {
        finish_line()?;
        return io::stderr().write_all(&platform::for_terminal(bytes));
    }
    io::stderr().write_all(bytes)
}

/// Says something in jlite's own voice.
pub fn complain(complaint: &str) {
    // There is nowhere left to report a failure to report.
    let _ = write_error(format!("jlite: {complaint}\n").as_bytes());
}

/// What the terminal shows before its cursor, for a line editor that is about to draw over it.
pub fn take_unfinished_line() -> Vec<u8> {
    std::mem::take(&mut buffer().unfinished)
}

/// Moves the terminal's cursor to the start of a line, unless it is there.
pub fn finish_line() -> io::Result<()> {
    if take_unfinished_line().is_empty() { Ok(()) } else { write(b"\n") }
}
