//! Files and folders.

use std::ffi::OsString;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use jlite::Entry;

use super::pipes::{self, Pipe};
pub use super::writing::{replace, write_at};
use super::{clock, input};
use crate::examples::Example;

pub fn read_all(path: &Path) -> io::Result<Vec<u8>> {
    read(path, 0, u64::MAX)
}

pub fn read(path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
    if let Some(example) = Example::at(path) {
        let mut source = io::Cursor::new(example.source);
        source.set_position(start);
        return input::read_to_end(source.take(length), 0);
    }
    let is_pipe = pipes::is_pipe(path);
    let mut file = if is_pipe {
        Pipe::open(path, OpenOptions::new().read(true))?.0
    } else {
        File::open(path)?
    };
    if start > 0 {
        file.seek(SeekFrom::Start(start))?;
    }
    if is_pipe {
        return input::read_to_end(Pipe(file).take(length), 0);
    }
    let expected = file.metadata()?.len().saturating_sub(start).min(length);
    input::read_to_end(file.take(length), expected)
}

pub fn inspect(path: &Path) -> io::Result<Entry> {
    let Some(Example { name, source }) = Example::at(path) else {
        return Ok(entry(path, &fs::metadata(path)?));
    };
    let (name, size) = (format!("{name}.ijs"), source.len() as u64);
    Ok(Entry { name, size, is_folder: false, modified: 0.0, mode: 0o444 })
}

pub fn list(folder: &Path) -> io::Result<Vec<(OsString, Entry)>> {
    let inspect = |item: io::Result<fs::DirEntry>| {
        let item = item?;
        // A link that leads nowhere is listed as itself.
        let metadata = fs::metadata(item.path()).or_else(|_| item.metadata())?;
        Ok((item.file_name(), entry(&item.path(), &metadata)))
    };
    fs::read_dir(folder)?.map(inspect).collect()
}

/// Whether two paths lead to one file that is there.
pub fn is_same(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

pub fn remove(path: &Path) -> io::Result<()> {
    if fs::symlink_metadata(path)?.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
}

fn entry(path: &Path, metadata: &Metadata) -> Entry {
    #[cfg(unix)]
    let mode = std::os::unix::fs::MetadataExt::mode(metadata) & 0o7777;
    #[cfg(not(unix))]
    let mode = if metadata.permissions().readonly() { 0o444 } else { 0o666 };
    Entry {
        name: path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
        size: metadata.len(),
        is_folder: metadata.is_dir(),
        modified: metadata.modified().map_or(0.0, clock::local_seconds),
        mode,
    }
}
