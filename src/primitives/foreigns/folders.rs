//! `1!:`, for folders and what is in them.

use std::io;
use std::path::Path;

use super::arguments::{ignored, monad, opened, string};
use super::clock::calendar_time;
use super::files::{failure, path};
use crate::error::{Argument, Cause, Class, Error, Result};
use crate::noun::Noun;
use crate::runtime::{Action, Entry, Runtime};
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
    let text = string(&opened(y)?, Argument::Right)?;
    let (folder, pattern) = text.split_at(text.rfind('/').map_or(0, |slash| slash + 1));
    let folder = Path::new(if folder.is_empty() { "." } else { folder });
    let mut entries = runtime.host.list_folder(folder).unwrap_or_default();
    entries.retain(|entry| fits(pattern.as_bytes(), entry.name.as_bytes()));
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(Noun::new(&[entries.len(), 6], entries.iter().flat_map(row).collect()))
}

fn row(entry: &Entry) -> [Noun; 6] {
    let mark = |is_so: bool, letter: u8| if is_so { letter } else { b'-' };
    let mut permissions = vec![mark(entry.is_folder, b'd')];
    permissions.extend((0..9).map(|bit| mark(entry.mode & (0o400 >> bit) != 0, b"rwx"[bit % 3])));
    let is_hidden = entry.name.starts_with('.');
    [
        Noun::text(&*entry.name),
        Noun::list(calendar_time(entry.modified).map(|field| field as i64).to_vec()),
        Noun::atom(entry.size as i64),
        Noun::text(&permissions[1..4]),
        Noun::text([b'-', mark(is_hidden, b'h'), b'-', b'-', permissions[0], b'-']),
        Noun::text(permissions),
    ]
}

/// Whether a name fits a pattern in which `*` is any text and `?` any character.
fn fits(pattern: &[u8], name: &[u8]) -> bool {
    let (mut wanted, mut place, mut last_star) = (0, 0, None);
    while place < name.len() {
        match (pattern.get(wanted), last_star) {
            (Some(b'*'), _) => (wanted, last_star) = (wanted + 1, Some((wanted + 1, place))),
            (Some(&byte), _) if byte == b'?' || byte == name[place] => {
                (wanted, place) = (wanted + 1, place + 1);
            }
            (_, Some((after, tried))) => {
                (wanted, place, last_star) = (after, tried + 1, Some((after, tried + 1)));
            }
            _ => return false,
        }
    }
    pattern[wanted..].iter().all(|&byte| byte == b'*')
}

fn refused(wanted: &'static str) -> Error {
    Cause::Unsuitable { class: Class::Interface, argument: Argument::Right, wanted }.into()
}

fn make(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let path = path(runtime, y)?;
    runtime.host.make_folder(Path::new(&path)).map_err(|problem| match problem.kind() {
        io::ErrorKind::AlreadyExists => refused("a name that is not yet in use"),
        _ => failure(&path)(problem),
    })?;
    Ok(Noun::atom(true))
}

fn current(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    ignored(y)?;
    let folder = runtime.host.current_folder().map_err(failure("."))?;
    Ok(Noun::text(folder.to_string_lossy().as_bytes()))
}

fn change(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let path = string(y, Argument::Right)?;
    runtime.host.change_folder(Path::new(&path)).map_err(|problem| match problem.kind() {
        io::ErrorKind::NotFound => refused("a folder that exists"),
        _ => failure(&path)(problem),
    })?;
    Ok(Noun::empty())
}
