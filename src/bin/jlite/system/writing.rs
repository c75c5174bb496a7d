//! Writing files, so that a failure, as on a full disk, leaves things as they were.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use super::pipes::{self, Pipe};

/// Writes into a file at a place, and makes the file if need be.
pub fn write_at(path: &Path, start: u64, bytes: &[u8]) -> io::Result<()> {
    if pipes::is_pipe(path) {
        let mut pipe = Pipe::open(path, OpenOptions::new().write(true))?;
        if start > 0 {
            pipe.0.seek(SeekFrom::Start(start))?;
        }
        return pipe.write_all(bytes);
    }
    let is_new = !path.exists();
    let file = OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
    overwrite(&file, start, bytes).inspect_err(|_| {
        if is_new {
            // The path may be a link, which was there before.
            let _ = fs::canonicalize(path).and_then(fs::remove_file);
        }
    })
}

/// Gives a file new contents: in one step, unless a new file could not pass for the old one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !path.is_file() {
        return write_at(path, 0, bytes);
    }
    // These stand for an open descriptor, or for a setting that must be written in one piece.
    let is_virtual = ["/dev", "/proc", "/sys"].iter().any(|top| path.starts_with(top));
    if is_virtual && !path.starts_with("/dev/shm") {
        return fs::write(path, bytes);
    }
    // Renaming over a file needs no right to write to it, so this tests that right too.
    let old = OpenOptions::new().write(true).open(path)?;
    // On Windows a new file would lose the old one's rights and links, and could not take its name
    // while another program has it open.
    #[cfg(unix)]
    if !is_shared(&old)? {
        match substitute(path, &old, bytes) {
            // The folder or the owner may forbid that, and yet allow writing.
            Err(problem) if !is_lack_of_room(&problem) => {}
            result => return result,
        }
    }
    overwrite(&old, 0, bytes)?;
    old.set_len(bytes.len() as u64)
}

#[cfg(unix)]
fn is_lack_of_room(problem: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(problem.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

/// Writes a new file like the old one, and gives it the old one's name.
#[cfg(unix)]
fn substitute(path: &Path, old: &File, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.as_file_mut().write_all(bytes)?;
    copy_attributes(old, draft.as_file())?;
    draft.as_file().set_permissions(old.metadata()?.permissions())?;
    draft.persist(path)?;
    Ok(())
}

/// Writes the far end first: if there is no room, that fails before anything old is touched.
fn overwrite(mut file: &File, start: u64, bytes: &[u8]) -> io::Result<()> {
    let size = file.metadata()?.len();
    let inside = size.saturating_sub(start).min(bytes.len().saturating_sub(1) as u64);
    let (near, far) = bytes.split_at(inside as usize);
    file.seek(SeekFrom::Start(start + inside))?;
    file.write_all(far).inspect_err(|_| _ = file.set_len(size))?;
    file.seek(SeekFrom::Start(start))?;
    file.write_all(near)
}

/// Whether the file has another name, or is where output goes. Either would keep to the old file.
#[cfg(unix)]
fn is_shared(file: &File) -> io::Result<bool> {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::MetadataExt;

    let own = file.metadata()?;
    let is_same = |stream: BorrowedFd| {
        let other = stream.try_clone_to_owned().and_then(|copy| File::from(copy).metadata());
        other.is_ok_and(|other| (other.dev(), other.ino()) == (own.dev(), own.ino()))
    };
    Ok(own.nlink() > 1 || is_same(io::stdout().as_fd()) || is_same(io::stderr().as_fd()))
}

/// The owner, the group, and the extended attributes, among which is the access control list.
#[cfg(unix)]
fn copy_attributes(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    let (wanted, found) = (old.metadata()?, new.metadata()?);
    if (wanted.uid(), wanted.gid()) != (found.uid(), found.gid()) {
        fchown(new, Some(wanted.uid()), Some(wanted.gid()))?;
    }
    // A file system that has no such attributes refuses to list them.
    for name in old.list_xattr().into_iter().flatten() {
        new.set_xattr(&name, &old.get_xattr(&name)?.unwrap_or_default())?;
    }
    Ok(())
}
