//! Where jlite keeps what it remembers for this user, by the XDG rules.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::{env, io};

/// It may not have been made yet.
pub fn folder() -> Option<PathBuf> {
    let folder = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let state = folder("XDG_STATE_HOME").or_else(|| folder("LOCALAPPDATA"));
    Some(state.or_else(|| Some(env::home_dir()?.join(".local/state")))?.join("jlite"))
}

/// Makes the folder, and any that are missing above it, for this user's eyes only.
pub fn make(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
