//! An interpreter in the test's own process, with a console and files in memory.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jlite::{Echo, Session};
use jlite::{Entry, Host, Monitor, Reading, Report, Stream};

#[derive(Default)]
pub struct World {
    pub input: VecDeque<String>,
    pub output: Vec<u8>,
    pub files: HashMap<PathBuf, Vec<u8>>,
    pub latest_report: Option<Report>,
}

struct Memory(Rc<RefCell<World>>, &'static Monitor);

impl Host for Memory {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().output.extend(bytes);
        Ok(())
    }

    fn show(&mut self, report: &Report) -> io::Result<()> {
        self.0.borrow_mut().latest_report = Some(report.clone());
        report.write_to(self)
    }

    fn read_line(&mut self, _: Reading) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow_mut().input.pop_front().map(String::into_bytes))
    }

    fn monitor(&self) -> &'static Monitor {
        self.1
    }

    fn read_file(&mut self, path: &Path, _: u64, _: u64) -> io::Result<Vec<u8>> {
        self.0.borrow().files.get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write_file(&mut self, path: &Path, start: Option<u64>, bytes: &[u8]) -> io::Result<()> {
        let files = &mut self.0.borrow_mut().files;
        let file = files.entry(path.into()).or_default();
        file.truncate(start.unwrap_or(0) as usize);
        file.extend(bytes);
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.0.borrow_mut().files.remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn inspect(&mut self, path: &Path) -> io::Result<Entry> {
        let size = self.read_file(path, 0, u64::MAX)?.len() as u64;
        Ok(Entry {
            name: path.display().to_string(),
            size,
            is_folder: false,
            modified: 0.0,
            mode: 0o644,
        })
    }

    fn current_folder(&mut self) -> io::Result<PathBuf> {
        Ok(PathBuf::new())
    }
}

pub struct Console {
    pub session: Session,
    pub world: Rc<RefCell<World>>,
}

impl Console {
    pub fn new() -> Console {
        let world = Rc::<RefCell<World>>::default();
        Console {
            session: Session::new(Memory(world.clone(), Box::leak(Box::new(Monitor::new())))),
            world,
        }
    }

    /// What is printed while some work reads these lines, errors included.
    pub fn during<T>(&mut self, lines: &str, work: impl FnOnce(&mut Session) -> T) -> String {
        self.world.borrow_mut().input = lines.lines().map(String::from).collect();
        work(&mut self.session);
        String::from_utf8_lossy(&std::mem::take(&mut self.world.borrow_mut().output)).into_owned()
    }

    pub fn answer(&mut self, lines: &str) -> String {
        self.during(lines, |session| session.converse(Echo::Results))
    }
}

/// Text on one line, so that a phrase can be found wherever it was wrapped.
pub fn unwrapped(text: &str) -> String {
    let words =
        text.lines().flat_map(|line| line.strip_prefix('|').unwrap_or(line).split_whitespace());
    words.collect::<Vec<_>>().join(" ")
}

/// What is printed before an error's message, and the error's class.
pub fn result_and_class(printed: &str) -> (&str, &str) {
    let start =
        if printed.starts_with('|') { Some(0) } else { printed.find("\n|").map(|end| end + 1) };
    let (result, message) = printed.split_at(start.unwrap_or(printed.len()));
    let class = message.split([',', ':', '\n']).next().unwrap_or_default();
    (result, class.split(" in ").next().unwrap_or_default())
}

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder of the project, in order, each with its text.
pub fn project_files(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(project_file(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths
        .map(|path| {
            (path.clone(), String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned())
        })
        .collect();
    files.sort();
    assert!(!files.is_empty());
    files
}
