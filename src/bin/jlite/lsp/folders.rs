//! The folders that the editor has open.

use std::fs;
use std::path::{Path, PathBuf};

use jlite::internal::Disk;
use walkdir::{DirEntry, WalkDir};

/// A search gives up after this many entries, since the folder may be someone's whole home.
const MOST_ENTRIES: usize = 50_000;
/// A larger file is data.
const LARGEST_SCRIPT: u64 = 16 << 20;

pub struct Folders(pub Vec<PathBuf>);

impl Disk for Folders {
    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_SCRIPT)?;
        fs::read(path).ok()
    }

    fn roots(&self) -> &[PathBuf] {
        &self.0
    }

    fn files(&self, extension: &str) -> Vec<PathBuf> {
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let entries =
            self.0.iter().flat_map(|root| WalkDir::new(root).into_iter().filter_entry(is_shown));
        let paths = entries.take(MOST_ENTRIES).flatten().map(DirEntry::into_path);
        paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
    }
}
