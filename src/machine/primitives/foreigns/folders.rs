//! `1!:`, for folders and what is in them.

use std::ffi::OsString;
use std::io;

use bstr::ByteSlice;
use wildcard::WildcardBuilder;

use super::arguments::{bytes, file_name, ignored, monad, opened, system_text};
use super::clock::calendar_time;
use super::files::{failure, path};
use crate::error::{Argument, Cause, Class, Error, Result};
use crate::machine::runtime::{Action, Entry, Runtime};
use crate::noun::Noun;
use crate::vocabulary::INFINITE;

pub(super) fn foreign(number: i64) -> Option<Action> {
    Some(match number {
        0 => monad(INFINITE, list),
        5 => monad(0, make),
        43 => monad(INFINITE, current),
        44 => monad(INFINITE, change),
        _ => return None,
    })
}

/// A row for each file that matches: its name, time, size, access, attributes and permissions.
fn list(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let text = opened(y)?;
    let text = bytes(&text, Argument::Right)?;
    let (folder, pattern) = text.split_at(text.rfind_byte(b'/').map_or(0, |slash| slash + 1));
    let folder = if folder.is_empty() { b"." } else { folder };
    let pattern = WildcardBuilder::new(pattern).without_escape().build();
    let pattern = pattern.expect("only an escape can be ill-formed");
    let mut entries = runtime.host.list_folder_os(&folder.to_path_lossy()).unwrap_or_default();
    entries.retain(|(name, _)| pattern.is_match(name.as_encoded_bytes()));
    entries.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(Noun::new(&[entries.len(), 6], entries.iter().flat_map(row).collect()))
}

fn row((name, entry): &(OsString, Entry)) -> [Noun; 6] {
    let mark = |is_so: bool, letter: u8| if is_so { letter } else { b'-' };
    let mut permissions = vec![mark(entry.is_folder, b'd')];
    permissions.extend((0..9).map(|bit| mark(entry.mode & (0o400 >> bit) != 0, b"rwx"[bit % 3])));
    let is_hidden = entry.name.starts_with('.');
    [
        system_text(name),
        Noun::list(calendar_time(entry.modified).map(|field| field as i64).to_vec()),
        Noun::atom(entry.size as i64),
        Noun::text(&permissions[1..4]),
        Noun::text([b'-', mark(is_hidden, b'h'), b'-', b'-', permissions[0], b'-']),
        Noun::text(permissions),
    ]
}

fn refused(wanted: &'static str) -> Error {
    Cause::Unsuitable { class: Class::Interface, argument: Argument::Right, wanted }.into()
}

fn make(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let path = path(runtime, y)?;
    runtime.host.make_folder(&path).map_err(|problem| match problem.kind() {
        io::ErrorKind::AlreadyExists => refused("a name that is not yet in use"),
        _ => failure(&path)(problem),
    })?;
    Ok(Noun::atom(true))
}

fn current(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    ignored(y)?;
    let folder = runtime.host.current_folder().map_err(failure("."))?;
    Ok(system_text(folder))
}

fn change(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let path = file_name(y, Argument::Right)?;
    runtime.host.change_folder(&path).map_err(|problem| match problem.kind() {
        io::ErrorKind::NotFound => refused("a folder that exists"),
        _ => failure(&path)(problem),
    })?;
    Ok(Noun::empty())
}
