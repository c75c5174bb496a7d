//! A host that keeps a program from the world: no real file, environment variable or keyboard.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::memory_files::Files;
use crate::limits::Monitor;
use crate::machine::runtime::{Host, Reading, Stream, delegate};

/// The most bytes that a program may print.
const MOST_PRINTED: usize = 10_000_000;
/// The most that it may add to its files.
pub const MOST_STORED: usize = 50_000_000;

/// It passes on only what is printed, the sentences that are typed, and the time.
pub struct Sandbox {
    world: RefCell<Box<dyn Host>>,
    files: Rc<RefCell<Files>>,
    printed: usize,
}

impl Sandbox {
    /// The caller keeps a hold on the files, to look at them or to put them back.
    pub fn new(world: impl Host + 'static, files: Rc<RefCell<Files>>) -> Sandbox {
        Sandbox { world: RefCell::new(Box::new(world)), files, printed: 0 }
    }
}

fn no_keyboard<T>() -> io::Result<T> {
    Err(io::Error::new(ErrorKind::PermissionDenied, "the sandbox has no keyboard"))
}

impl Host for Sandbox {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.printed = self.printed.saturating_add(bytes.len());
        // The message about the limit must still get out.
        let is_last_word = stream == Stream::Error && self.printed - bytes.len() > MOST_PRINTED;
        if self.printed > MOST_PRINTED && !(is_last_word && bytes.len() < 4096) {
            return Err(io::Error::other(format!(
                "the sandbox allows only {MOST_PRINTED} bytes of output"
            )));
        }
        self.world.borrow_mut().write(stream, bytes)
    }

    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        if reading == Reading::Answer {
            no_keyboard()
        } else {
            self.world.borrow_mut().read_line(reading)
        }
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        no_keyboard()
    }

    fn monitor(&self) -> &'static Monitor {
        self.world.borrow().monitor()
    }

    crate::files_in_memory!();

    delegate! {
        fn local_time() -> f64;
        fn elapsed() -> Duration;
        fn sleep(time: Duration) -> ();
        fn terminal_size() -> Option<(usize, usize)>;
        fn has_colour() -> bool;
    }
}
