//! Running J so that it changes nothing: no name, no setting and no file.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::io;
use std::mem::swap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use crate::limits::Monitor;
use crate::machine::runtime::{Entry, Host, Reading, Runtime, Snapshot, Stream, delegate};
use crate::report::Report;

/// The console of a rehearsal.
#[derive(Default)]
pub struct Script {
    /// Whether what is printed reaches the user.
    pub is_heard: bool,
    /// All that can be read.
    pub lines: Vec<Vec<u8>>,
}

/// Does some work from a snapshot, and then puts the present state back. It also says whether the
/// work saw the world as it would have if its own changes were real.
pub fn rehearse<T>(
    runtime: &mut Runtime,
    mut state: Snapshot,
    mut script: Script,
    work: impl FnOnce(&mut Runtime) -> T,
) -> (T, bool) {
    script.lines.reverse();
    let (read, written, monitor) = (HashSet::new(), HashSet::new(), runtime.host.monitor());
    let stage = Rc::new(RefCell::new(Stage { script, read, written, is_spoilt: false }));
    let world = Rc::new(RefCell::new(Box::new(Nowhere) as Box<dyn Host>));
    swap(&mut runtime.host, &mut world.borrow_mut());
    runtime.host = Box::new(Understudy { world: world.clone(), stage: stage.clone(), monitor });
    runtime.exchange(&mut state);
    let interlude = Interlude { runtime, state, world };
    let result = interlude.runtime.settings.tolerance.during(|| work(interlude.runtime));
    let Stage { read, written, is_spoilt, .. } = &*stage.borrow();
    (result, !is_spoilt && read.is_disjoint(written))
}

/// Holds the present state and the real host, and puts them back even after a panic.
struct Interlude<'a> {
    runtime: &'a mut Runtime,
    state: Snapshot,
    world: Rc<RefCell<Box<dyn Host>>>,
}

impl Drop for Interlude<'_> {
    fn drop(&mut self) {
        self.runtime.exchange(&mut self.state);
        swap(&mut self.runtime.host, &mut self.world.borrow_mut());
    }
}

struct Stage {
    /// Its next line is the last.
    script: Script,
    read: HashSet<PathBuf>,
    written: HashSet<PathBuf>,
    /// Whether something was asked for that cannot be pretended.
    is_spoilt: bool,
}

/// Stands in a host's place while that is being moved.
struct Nowhere;

impl Host for Nowhere {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

/// Reads the real world, and only pretends to change it.
struct Understudy {
    world: Rc<RefCell<Box<dyn Host>>>,
    stage: Rc<RefCell<Stage>>,
    monitor: &'static Monitor,
}

impl Understudy {
    fn is_heard(&self) -> bool {
        self.stage.borrow().script.is_heard
    }

    fn pretend(&self, path: &Path) -> io::Result<()> {
        self.stage.borrow_mut().written.insert(path.into());
        Ok(())
    }

    fn refuse<T>(&self) -> io::Result<T> {
        self.stage.borrow_mut().is_spoilt = true;
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Host for Understudy {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if self.is_heard() { self.world.borrow_mut().write(stream, bytes) } else { Ok(()) }
    }

    fn show(&mut self, report: &Report) -> io::Result<()> {
        if self.is_heard() { self.world.borrow_mut().show(report) } else { Ok(()) }
    }

    fn read_line(&mut self, _: Reading) -> io::Result<Option<Vec<u8>>> {
        Ok(self.stage.borrow_mut().script.lines.pop())
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        self.refuse()
    }

    fn read_key(&mut self, _: Duration) -> io::Result<Option<String>> {
        self.refuse()
    }

    fn change_folder(&mut self, _: &Path) -> io::Result<()> {
        self.refuse()
    }

    fn monitor(&self) -> &'static Monitor {
        self.monitor
    }

    fn read_file(&mut self, path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
        self.stage.borrow_mut().read.insert(path.into());
        self.world.borrow_mut().read_file(path, start, length)
    }

    fn write_file(&mut self, path: &Path, _: Option<u64>, _: &[u8]) -> io::Result<()> {
        self.pretend(path)
    }

    fn make_folder(&mut self, path: &Path) -> io::Result<()> {
        self.pretend(path)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.pretend(path)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.pretend(from).and(self.pretend(to))
    }

    delegate! {
        fn inspect(path: &Path) -> io::Result<Entry>;
        fn list_folder_os(path: &Path) -> io::Result<Vec<(OsString, Entry)>>;
        fn current_folder() -> io::Result<PathBuf>;
        fn environment_os(name: &OsStr) -> Option<OsString>;
        fn local_time() -> f64;
        fn elapsed() -> Duration;
        fn terminal_size() -> Option<(usize, usize)>;
    }
}
