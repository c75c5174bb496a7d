//! A host whose console is a transcript.

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::playback::Playback;
use crate::limits::{Monitor, afford};
use crate::machine::runtime::{Entry, Host, Reading, Stream, delegate};

/// Files and clocks are those of another host. There is no terminal.
pub struct Player {
    pub playback: Rc<RefCell<Playback>>,
    pub world: Rc<RefCell<dyn Host>>,
}

impl Host for Player {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        let printed = &mut self.playback.borrow_mut().printed;
        // Endless output must fail before doubling the buffer can exhaust the memory.
        afford(printed.len() + bytes.len()).map_err(|_| io::ErrorKind::OutOfMemory)?;
        printed.extend(bytes);
        Ok(())
    }

    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        Ok(self.playback.borrow_mut().read_line(reading))
    }

    fn monitor(&self) -> &'static Monitor {
        self.world.borrow().monitor()
    }

    delegate!(files_and_clocks);
}
