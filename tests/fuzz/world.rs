//! A host that lives in memory.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::rc::Rc;

use jlite::{Host, Monitor, Reading, Stream};

use crate::allocator::MONITOR;
use crate::watch;

#[derive(Default)]
pub struct Console {
    pub input: VecDeque<Vec<u8>>,
    /// The latest thing printed.
    pub output: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct World {
    pub console: Rc<RefCell<Console>>,
    /// Every path leads to this one file.
    pub file: Vec<u8>,
}

impl Host for World {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match stream {
            Stream::Output => {
                self.console.borrow_mut().output = bytes[..bytes.len().min(80)].into()
            }
            // A program may write what it likes there, but a message starts with a bar.
            Stream::Error if bytes.starts_with(b"|") => judge(&String::from_utf8_lossy(bytes)),
            Stream::Error => {}
        }
        Ok(())
    }

    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        let line = self.console.borrow_mut().input.pop_front();
        if let (Reading::Sentence | Reading::Stopped, Some(line)) = (reading, &line) {
            watch::begin_step(line);
        }
        Ok(line)
    }

    fn monitor(&self) -> &'static Monitor {
        &MONITOR
    }

    fn read_file(&mut self, _: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
        Ok(self.file.iter().skip(start as usize).take(length as usize).copied().collect())
    }

    fn write_file(&mut self, _: &Path, _: Option<u64>, bytes: &[u8]) -> io::Result<()> {
        self.file = bytes[..bytes.len().min(1000)].into();
        Ok(())
    }

    fn terminal_size(&mut self) -> Option<(usize, usize)> {
        Some((24, 80))
    }
}

fn judge(message: &str) {
    if message.chars().count() > 4000 {
        watch::report("a message is too long");
    }
    if message.chars().any(|character| character.is_control() && character != '\n') {
        watch::report("a message holds a control character");
    }
}
