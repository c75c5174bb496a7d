//! Named pipes and devices. The other end may never come, so no call is left to block: the wait is
//! in short turns, between which Ctrl-C and the time limit are heeded.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::platform::{self, Direction};
use super::watchdog::{self, GLANCE};

/// An open file that may block, and whose waits Ctrl-C and the time limit can end.
pub struct Pipe(pub File);

/// Whether there is something at this path that is neither a file nor a folder.
pub fn is_pipe(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

impl Pipe {
    pub fn open(path: &Path, options: &mut OpenOptions) -> io::Result<Pipe> {
        loop {
            if let Some(file) = platform::open_without_waiting(path, options)? {
                return Ok(Pipe(file));
            }
            watchdog::sleep(GLANCE);
            watchdog::permit()?;
        }
    }

    fn when_ready(
        &self,
        direction: Direction,
        mut transfer: impl FnMut(&File) -> io::Result<usize>,
    ) -> io::Result<usize> {
        loop {
            watchdog::permit()?;
            // To read at once would find the end of a pipe whose writer has yet to come.
            if platform::is_ready(&self.0, direction, GLANCE) {
                match transfer(&self.0) {
                    Err(problem) if problem.kind() == ErrorKind::WouldBlock => {}
                    result => return result,
                }
            }
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.when_ready(Direction::In, |mut file| file.read(bytes))
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.when_ready(Direction::Out, |mut file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Waits until a line has been typed on a terminal that does its own editing.
pub fn await_line() -> io::Result<()> {
    while !platform::is_ready(&io::stdin(), Direction::In, GLANCE) {
        watchdog::permit()?;
    }
    watchdog::permit()
}
