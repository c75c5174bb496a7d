//! A copy of an interpreter, in which sentences can be tried with no effect on it or on the world.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::{Entry, Host, Locales, Reading, Runtime, Strategy, Stream};
use crate::display::Settings;
use crate::limits;
use crate::report::{Diagnostic, Report};

/// With more names than this, copying them for each try would be felt.
const MOST_NAMES: usize = 20_000;
const LARGEST_FILE: u64 = 4 << 20;
const MOST_FILES: usize = 4;
/// Nothing more is tried once so many tries have used up their rations.
const MOST_OVERRUNS: usize = 3;

/// The names and settings that an interpreter had at one moment. Each try starts from them afresh.
pub struct Speculation {
    locales: Option<Locales>,
    settings: Settings,
    world: Rc<World>,
    overruns: Cell<usize>,
}

/// What is known of a file, and all its bytes.
type File = (Entry, Vec<u8>);

/// What a try can see of the world, and what it asked of it.
#[derive(Default)]
struct World {
    files: RefCell<FxHashMap<PathBuf, io::Result<File>>>,
    wanted: Cell<Option<PathBuf>>,
    was_refused: Cell<bool>,
}

impl Speculation {
    pub fn of(runtime: &Runtime) -> Speculation {
        let locales = runtime.may_speculate.then(|| runtime.locales.copy(MOST_NAMES)).flatten();
        let settings = runtime.settings.clone();
        Speculation { locales, settings, world: Rc::default(), overruns: Cell::new(0) }
    }

    /// The result of some work, unless it ran too long or needed the world. What it prints is lost.
    pub fn run<T>(&self, work: impl FnOnce(&mut Runtime) -> T) -> Option<T> {
        let locales = self.locales.as_ref().filter(|_| self.overruns.get() < MOST_OVERRUNS)?;
        let host = Box::new(Sealed(self.world.clone()));
        let mut runtime = Runtime::new(host, |_, error| Diagnostic::bare(error.class().text()));
        (runtime.locales, runtime.settings) = (locales.copy(MOST_NAMES)?, self.settings.clone());
        runtime.set_strategy(Strategy::Literal);
        self.world.was_refused.set(false);
        let result = self.settings.tolerance.during(|| limits::rationed(|| work(&mut runtime)));
        runtime.stores.dependents.forget_all();
        self.overruns.set(self.overruns.get() + usize::from(result.is_none()));
        result.filter(|_| !self.world.was_refused.get())
    }

    /// The same, but the files that it reads are copied in from a host, for later tries too.
    pub fn run_reading<T>(
        &self,
        host: &mut dyn Host,
        work: impl Fn(&mut Runtime) -> T,
    ) -> Option<T> {
        loop {
            self.world.wanted.take();
            if let Some(result) = self.run(&work) {
                return Some(result);
            }
            let mut files = self.world.files.borrow_mut();
            let path = self.world.wanted.take().filter(|_| files.len() < MOST_FILES)?;
            let file = match host.inspect(&path) {
                Ok(entry) if entry.is_folder => Err(ErrorKind::IsADirectory.into()),
                // A pipe has no size, and to read it would take what the program has yet to.
                Ok(entry) if !(1..=LARGEST_FILE).contains(&entry.size) => return None,
                Ok(entry) => host.read_file(&path, 0, entry.size).map(|bytes| (entry, bytes)),
                Err(problem) => Err(problem),
            };
            files.insert(path, file);
        }
    }
}

struct Sealed(Rc<World>);

impl Sealed {
    fn refuse<T>(&self) -> io::Result<T> {
        self.0.was_refused.set(true);
        Err(ErrorKind::Unsupported.into())
    }

    fn file<T>(&self, path: &Path, read: impl FnOnce(&Entry, &[u8]) -> T) -> io::Result<T> {
        match self.0.files.borrow().get(path) {
            Some(Ok((entry, bytes))) => Ok(read(entry, bytes)),
            Some(Err(problem)) => Err(io::Error::new(problem.kind(), problem.to_string())),
            None => {
                self.0.wanted.set(self.0.wanted.take().or(Some(path.into())));
                self.refuse()
            }
        }
    }
}

impl Host for Sealed {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn show(&mut self, _: &Report) -> io::Result<()> {
        Ok(())
    }

    fn read_file(&mut self, path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
        self.file(path, |_, bytes| {
            let place = |offset: u64| offset.min(bytes.len() as u64) as usize;
            bytes[place(start)..place(start.saturating_add(length))].to_vec()
        })
    }

    fn inspect(&mut self, path: &Path) -> io::Result<Entry> {
        self.file(path, |entry, _| entry.clone())
    }

    fn read_line(&mut self, _: Reading) -> io::Result<Option<Vec<u8>>> {
        self.refuse()
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        self.refuse()
    }

    fn read_key(&mut self, _: Duration) -> io::Result<Option<String>> {
        self.refuse()
    }

    fn write_file(&mut self, _: &Path, _: Option<u64>, _: &[u8]) -> io::Result<()> {
        self.refuse()
    }

    fn list_folder(&mut self, _: &Path) -> io::Result<Vec<Entry>> {
        self.refuse()
    }

    fn make_folder(&mut self, _: &Path) -> io::Result<()> {
        self.refuse()
    }

    fn remove(&mut self, _: &Path) -> io::Result<()> {
        self.refuse()
    }

    fn rename(&mut self, _: &Path, _: &Path) -> io::Result<()> {
        self.refuse()
    }

    fn current_folder(&mut self) -> io::Result<PathBuf> {
        self.refuse()
    }

    fn change_folder(&mut self, _: &Path) -> io::Result<()> {
        self.refuse()
    }

    fn environment(&mut self, _: &str) -> Option<String> {
        self.refuse().ok()
    }

    fn sleep(&mut self, _: Duration) {
        self.0.was_refused.set(true);
    }
}
