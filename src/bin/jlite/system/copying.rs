//! Copying real files into a sandbox.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jlite::internal::{Files, MOST_STORED, Named};
use walkdir::WalkDir;

use super::{clock, files};

/// A sandbox's files. Each of these files or folders is in its first folder, by the last part of its
/// name, and also by its whole name if that is relative. `secret` is left out.
pub fn sandbox_with(
    data: &[PathBuf],
    secret: Option<&Path>,
) -> Result<Files, (PathBuf, io::Error)> {
    let mut sandbox = Files::new(MOST_STORED, || clock::local_seconds(SystemTime::now()));
    for path in data {
        let unreadable = |problem| (path.clone(), problem);
        let real = fs::canonicalize(path).map_err(unreadable)?;
        let places =
            [path.file_name().map(Path::new), path.is_relative().then_some(path.as_path())];
        for (inside, bytes) in contents(&real, secret, u64::MAX).map_err(unreadable)? {
            for place in places.into_iter().flatten() {
                let place = if real.is_dir() { place.join(&inside) } else { place.into() };
                sandbox.receive(&place, Some(bytes.clone()));
            }
        }
    }
    Ok(sandbox)
}

/// A file, or those within a folder, in order of their names from there. No link is followed, since
/// it could lead to anything. It fails if they hold more than `most` bytes.
pub fn contents(path: &Path, secret: Option<&Path>, mut most: u64) -> io::Result<Vec<Named>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        entry.depth() == 0 || !name.starts_with(b".") && name != b"__MACOSX"
    };
    let mut found = Vec::new();
    for entry in WalkDir::new(path)
        .follow_root_links(false)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
    {
        let entry = entry?;
        if entry.depth() == 0 && !entry.file_type().is_file() && !entry.file_type().is_dir() {
            return Err(io::Error::other("it is a link or a device, which is not followed"));
        } else if !entry.file_type().is_file()
            || secret.is_some_and(|it| files::is_same(it, entry.path()))
        {
            continue;
        }
        most = most.checked_sub(entry.metadata()?.len()).ok_or(io::ErrorKind::FileTooLarge)?;
        let inside = entry.path().strip_prefix(path).ok().filter(|_| entry.depth() > 0);
        found.push((
            inside.unwrap_or(entry.file_name().as_ref()).into(),
            files::read_all(entry.path())?,
        ));
    }
    Ok(found)
}
