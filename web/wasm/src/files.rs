//! Files and folders in memory, with a note of which have changed, so that the page can save them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use jlite::Entry;

use crate::counted::MONITOR;
use crate::page;

pub const HOME: &str = "/home";
pub const TEMPORARY: &str = "/tmp";

/// Every path in it is whole, and its parent is a folder.
pub struct Files {
    items: BTreeMap<PathBuf, Item>,
    pub current: PathBuf,
    changed: BTreeSet<PathBuf>,
}

struct Item {
    /// A folder has none.
    bytes: Option<Vec<u8>>,
    modified: f64,
}

impl Item {
    fn new(bytes: Option<Vec<u8>>) -> Item {
        Item { bytes, modified: page::local_time() }
    }

    fn entry(&self, path: &Path) -> Entry {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let (size, mode) =
            self.bytes.as_ref().map_or((0, 0o755), |bytes| (bytes.len() as u64, 0o644));
        Entry { name, size, is_folder: self.bytes.is_none(), modified: self.modified, mode }
    }
}

impl Default for Files {
    fn default() -> Files {
        let items = ["/", HOME, TEMPORARY].map(|folder| (folder.into(), Item::new(None))).into();
        Files { items, current: HOME.into(), changed: BTreeSet::new() }
    }
}

impl Files {
    /// Takes a file or a folder from the page, which therefore need not be told of it.
    pub fn receive(&mut self, path: &Path, bytes: Option<Vec<u8>>) {
        for folder in path.ancestors().skip(1) {
            self.items.entry(folder.into()).or_insert_with(|| Item::new(None));
        }
        self.items.insert(path.into(), Item::new(bytes));
    }

    /// Forgets what the page has deleted.
    pub fn forget(&mut self, path: &Path) {
        self.items.retain(|other, _| !other.starts_with(path));
    }

    /// The paths that have changed since the last call.
    pub fn take_changes(&mut self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.changed)
    }

    /// A file's bytes, or nothing for a folder.
    pub fn contents(&self, path: &Path) -> io::Result<Option<&[u8]>> {
        Ok(self.find(path)?.1.bytes.as_deref())
    }

    pub fn write(&mut self, path: &Path, start: Option<u64>, bytes: &[u8]) -> io::Result<()> {
        let path = self.vacancy(path)?;
        let from = usize::try_from(start.unwrap_or(0)).unwrap_or(usize::MAX);
        let end = from.saturating_add(bytes.len());
        if !MONITOR.can_afford(end.saturating_mul(2)) {
            return Err(ErrorKind::StorageFull.into());
        }
        let item = self.items.entry(path.clone()).or_insert_with(|| Item::new(Some(Vec::new())));
        let file = item.bytes.as_mut().ok_or(ErrorKind::IsADirectory)?;
        file.resize(if start.is_some() { file.len().max(end) } else { end }, 0);
        file[from..end].copy_from_slice(bytes);
        item.modified = page::local_time();
        self.changed.insert(path);
        Ok(())
    }

    pub fn inspect(&self, path: &Path) -> io::Result<Entry> {
        self.find(path).map(|(path, item)| item.entry(path))
    }

    pub fn list(&self, path: &Path) -> io::Result<Vec<Entry>> {
        let folder = self.folder(path)?;
        let inside = self.items.iter().filter(|(path, _)| path.parent() == Some(&folder));
        Ok(inside.map(|(path, item)| item.entry(path)).collect())
    }

    pub fn make_folder(&mut self, path: &Path) -> io::Result<()> {
        if self.find(path).is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.put(self.vacancy(path)?, Item::new(None));
        Ok(())
    }

    pub fn remove(&mut self, path: &Path) -> io::Result<()> {
        if self.list(path).is_ok_and(|inside| !inside.is_empty()) {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        let path = self.movable(path)?;
        self.items.remove(&path);
        self.changed.insert(path);
        Ok(())
    }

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
    pub fn folder(&self, path: &Path) -> io::Result<PathBuf> {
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

    /// The whole path of something that is there, unless the playground needs it to stay.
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
