//! Files and folders.

use std::env;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jlite::Entry;

use super::{clock, input};
use crate::examples::Example;

/// Where jlite keeps what it remembers for this user. It may not have been made yet.
pub fn state_folder() -> Option<PathBuf> {
    let folder = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let state = folder("XDG_STATE_HOME").or_else(|| folder("LOCALAPPDATA"));
    Some(state.or_else(|| Some(env::home_dir()?.join(".local/state")))?.join("jlite"))
}

pub fn read_all(path: &Path) -> io::Result<Vec<u8>> {
    read(path, 0, u64::MAX)
}

pub fn read(path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
    if let Some(example) = Example::at(path) {
        let mut source = io::Cursor::new(example.source);
        source.set_position(start);
        return input::read_to_end(source.take(length), 0);
    }
    let mut file = File::open(path)?;
    if start > 0 {
        file.seek(SeekFrom::Start(start))?;
    }
    let expected = file.metadata()?.len().saturating_sub(start).min(length);
    input::read_to_end(file.take(length), expected)
}

pub fn write_at(path: &Path, start: u64, bytes: &[u8]) -> io::Result<()> {
    let mut file = OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
    if start > 0 {
        file.seek(SeekFrom::Start(start))?;
    }
    file.write_all(bytes)
}

/// Gives a file new contents. If that fails, as on a full disk, it keeps the old ones.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A new file has nothing to lose, and a stream such as `/dev/stdout` must not be replaced.
    let is_stream = path.starts_with("/dev") || path.starts_with("/proc");
    let Some(old) = fs::metadata(path).ok().filter(|old| old.is_file() && !is_stream) else {
        return fs::write(path, bytes);
    };
    // Renaming over a file needs no right to write to it, so that right is tested.
    OpenOptions::new().write(true).open(path)?;
    let path = fs::canonicalize(path)?;
    let mut draft = match tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path)) {
        Err(problem) if problem.kind() == io::ErrorKind::PermissionDenied => {
            return fs::write(path, bytes);
        }
        draft => draft?,
    };
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().set_permissions(old.permissions())?;
    draft.persist(path)?;
    Ok(())
}

pub fn inspect(path: &Path) -> io::Result<Entry> {
    let Some(Example { name, source }) = Example::at(path) else {
        return Ok(entry(path, &fs::metadata(path)?));
    };
    let (name, size) = (format!("{name}.ijs"), source.len() as u64);
    Ok(Entry { name, size, is_folder: false, modified: 0.0, mode: 0o444 })
}

pub fn list(folder: &Path) -> io::Result<Vec<Entry>> {
    let inspect = |item: io::Result<fs::DirEntry>| {
        let item = item?;
        // A link that leads nowhere is listed as itself.
        inspect(&item.path()).or_else(|_| Ok(entry(&item.path(), &item.metadata()?)))
    };
    fs::read_dir(folder)?.map(inspect).collect()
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
