//! Files and folders in memory, for the playground and the sandbox.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use crate::limits;
use crate::machine::runtime::Entry;

/// The folder that a program starts in.
const HOME: &str = "/home";
const TEMPORARY: &str = "/tmp";

/// Every path in it is whole, and its parent is a folder. Its clones share their bytes.
#[derive(Clone)]
pub struct Files {
    items: BTreeMap<PathBuf, Item>,
    current: PathBuf,
    changed: BTreeSet<PathBuf>,
    /// How many more bytes programs may add.
    room: usize,
    clock: fn() -> f64,
}

#[derive(Clone)]
struct Item {
    /// A folder has none.
    bytes: Option<Rc<Vec<u8>>>,
    modified: f64,
}

/// What a file or a folder takes of the room, besides its bytes and its name.
const OVERHEAD: usize = 1024;

impl Item {
    fn size(&self, path: &Path) -> usize {
        OVERHEAD + path.as_os_str().len() + self.bytes.as_ref().map_or(0, |bytes| bytes.len())
    }

    fn entry(&self, path: &Path) -> Entry {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let (size, mode) =
            self.bytes.as_ref().map_or((0, 0o755), |bytes| (bytes.len() as u64, 0o644));
        Entry { name, size, is_folder: self.bytes.is_none(), modified: self.modified, mode }
    }
}

impl Files {
    /// No files yet, and room for programs to write so many bytes. The clock gives local time.
    pub fn new(room: usize, clock: fn() -> f64) -> Files {
        let (items, changed) = Default::default();
        let mut files = Files { items, current: HOME.into(), changed, room, clock };
        [HOME, TEMPORARY].into_iter().for_each(|folder| files.receive(folder.as_ref(), None));
        files
    }

    /// The only environment variables that there are.
    pub fn environment(name: &str) -> Option<String> {
        [("HOME", HOME), ("TMPDIR", TEMPORARY)]
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, it)| it.into())
    }

    fn item(&self, bytes: Option<Vec<u8>>) -> Item {
        Item { bytes: bytes.map(Rc::new), modified: (self.clock)() }
    }

    fn spend(&mut self, bytes: usize) -> io::Result<()> {
        limits::afford(bytes.saturating_mul(2)).map_err(|_| ErrorKind::StorageFull)?;
        self.room = self.room.checked_sub(bytes).ok_or(ErrorKind::StorageFull)?;
        Ok(())
    }

    /// Takes a file or a folder from outside. It counts as no change, and takes no room.
    pub fn receive(&mut self, path: &Path, bytes: Option<Vec<u8>>) {
        let (path, empty) = (self.whole(path), self.item(None));
        for folder in path.ancestors().skip(1) {
            self.items.entry(folder.into()).or_insert_with(|| empty.clone());
        }
        self.items.insert(path, self.item(bytes));
    }

    /// Forgets what has been deleted outside.
    pub fn forget(&mut self, path: &Path) {
        self.items.retain(|other, _| !other.starts_with(path));
    }

    /// The paths that have changed since the last call.
    pub fn take_changes(&mut self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.changed)
    }

    /// A file's bytes, or nothing for a folder.
    pub fn contents(&self, path: &Path) -> io::Result<Option<&[u8]>> {
        Ok(self.find(path)?.1.bytes.as_deref().map(Vec::as_slice))
    }

    /// At most `length` bytes of a file, from `start`.
    pub fn read(&self, path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
        let bytes = self.contents(path)?.ok_or(ErrorKind::IsADirectory)?;
        let within = |count: u64| usize::try_from(count).unwrap_or(usize::MAX).min(bytes.len());
        let wanted = &bytes[within(start)..within(start.saturating_add(length))];
        limits::afford(wanted.len()).map_err(|_| ErrorKind::OutOfMemory)?;
        Ok(wanted.into())
    }

    /// The folder that relative paths start from.
    pub fn current(&self) -> PathBuf {
        self.current.clone()
    }

    /// Changes that folder.
    pub fn change_folder(&mut self, path: &Path) -> io::Result<()> {
        self.folder(path).map(|folder| self.current = folder)
    }

    /// Writes at `start`, or with none replaces the file.
    pub fn write(&mut self, path: &Path, start: Option<u64>, bytes: &[u8]) -> io::Result<()> {
        let path = self.vacancy(path)?;
        let from = usize::try_from(start.unwrap_or(0)).unwrap_or(usize::MAX);
        let end = from.saturating_add(bytes.len());
        let old = match self.items.get(&path) {
            Some(item) => item.bytes.as_ref().ok_or(ErrorKind::IsADirectory)?.len(),
            None => self.spend(self.item(None).size(&path)).map(|()| 0)?,
        };
        let (length, new) = (if start.is_some() { old.max(end) } else { end }, self.item(None));
        self.spend(length.saturating_sub(old))?;
        self.room = self.room.saturating_add(old.saturating_sub(length));
        let item = self.items.entry(path.clone()).or_insert(new);
        let file = Rc::make_mut(item.bytes.get_or_insert_default());
        file.resize(length, 0);
        file[from..end].copy_from_slice(bytes);
        item.modified = (self.clock)();
        self.changed.insert(path);
        Ok(())
    }

    /// What is known of a file or a folder.
    pub fn inspect(&self, path: &Path) -> io::Result<Entry> {
        self.find(path).map(|(path, item)| item.entry(path))
    }

    /// What a folder holds.
    pub fn list(&self, path: &Path) -> io::Result<Vec<Entry>> {
        let folder = self.folder(path)?;
        let inside = self.items.iter().filter(|(path, _)| path.parent() == Some(&folder));
        Ok(inside.map(|(path, item)| item.entry(path)).collect())
    }

    /// Makes one folder, inside one that is there.
    pub fn make_folder(&mut self, path: &Path) -> io::Result<()> {
        if self.find(path).is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let (path, item) = (self.vacancy(path)?, self.item(None));
        self.spend(item.size(&path))?;
        self.put(path, item);
        Ok(())
    }

    /// Removes a file, or an empty folder.
    pub fn remove(&mut self, path: &Path) -> io::Result<()> {
        if self.list(path).is_ok_and(|inside| !inside.is_empty()) {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        let path = self.movable(path)?;
        let freed = self.items.remove(&path).map_or(0, |item| item.size(&path));
        self.room = self.room.saturating_add(freed);
        self.changed.insert(path);
        Ok(())
    }

    /// Moves a file or a folder.
    pub fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let (from, to) = (self.movable(from)?, self.vacancy(to)?);
        if from == to {
            return Ok(());
        } else if to.starts_with(&from) || self.folder(&to).is_ok() {
            return Err(ErrorKind::InvalidInput.into());
        }
        let moved: Vec<_> = self.items.extract_if(.., |path, _| path.starts_with(&from)).collect();
        for (path, item) in moved {
            let inside = path.components().skip(from.components().count());
            self.put(to.components().chain(inside).collect(), item);
            self.changed.insert(path);
        }
        Ok(())
    }

    /// The whole path of a folder that is there.
    fn folder(&self, path: &Path) -> io::Result<PathBuf> {
        let (path, item) = self.find(path)?;
        if item.bytes.is_none() { Ok(path.clone()) } else { Err(ErrorKind::NotADirectory.into()) }
    }

    fn put(&mut self, path: PathBuf, item: Item) {
        self.changed.insert(path.clone());
        self.items.insert(path, item);
    }

    fn find(&self, path: &Path) -> io::Result<(&PathBuf, &Item)> {
        let found = self.items.get_key_value(&self.whole(path));
        found.filter(|_| !path.as_os_str().is_empty()).ok_or(ErrorKind::NotFound.into())
    }

    /// The whole path of something that is there, unless it must stay.
    fn movable(&self, path: &Path) -> io::Result<PathBuf> {
        let (path, _) = self.find(path)?;
        let is_fixed = ["/", HOME, TEMPORARY].iter().any(|folder| path == Path::new(folder));
        if is_fixed { Err(ErrorKind::PermissionDenied.into()) } else { Ok(path.clone()) }
    }

    /// The whole of a path whose folder is there.
    fn vacancy(&self, path: &Path) -> io::Result<PathBuf> {
        let whole = self.whole(path);
        self.folder(whole.parent().unwrap_or(&whole)).map(|_| whole)
    }

    fn whole(&self, path: &Path) -> PathBuf {
        let mut whole = PathBuf::new();
        for part in self.current.join(path).components() {
            match part {
                Component::ParentDir => _ = whole.pop(),
                part => whole.push(part),
            }
        }
        whole
    }
}

/// The methods of a host whose files are a [`Files`], in a cell called `files`.
#[doc(hidden)]
#[macro_export]
macro_rules! files_in_memory {
    () => {
        fn read_file(&mut self, path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
            self.files.borrow().read(path, start, length)
        }

        fn write_file(&mut self, path: &Path, start: Option<u64>, bytes: &[u8]) -> io::Result<()> {
            self.files.borrow_mut().write(path, start, bytes)
        }

        fn inspect(&mut self, path: &Path) -> io::Result<$crate::Entry> {
            self.files.borrow().inspect(path)
        }

        fn list_folder(&mut self, path: &Path) -> io::Result<Vec<$crate::Entry>> {
            self.files.borrow().list(path)
        }

        fn make_folder(&mut self, path: &Path) -> io::Result<()> {
            self.files.borrow_mut().make_folder(path)
        }

        fn remove(&mut self, path: &Path) -> io::Result<()> {
            self.files.borrow_mut().remove(path)
        }

        fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
            self.files.borrow_mut().rename(from, to)
        }

        fn current_folder(&mut self) -> io::Result<std::path::PathBuf> {
            Ok(self.files.borrow().current())
        }

        fn change_folder(&mut self, path: &Path) -> io::Result<()> {
            self.files.borrow_mut().change_folder(path)
        }

        fn environment(&mut self, name: &str) -> Option<String> {
            $crate::internal::Files::environment(name)
        }
    };
}
