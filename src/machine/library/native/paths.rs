//! Paths: the folders that one can name with `~`, and giving a file another.

use std::path::PathBuf;

use bstr::{ByteSlice, ByteVec};

use crate::error::{Argument, Result};
use crate::machine::primitives::foreigns::arguments::{bytes, opened, system_text};
use crate::machine::runtime::Runtime;
use crate::noun::Noun;

pub fn jpath(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    named(runtime, y, Argument::Right).map(system_text)
}

/// Gives the file `y` the path `x`, and says whether it could.
pub fn rename(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (to, from) = (named(runtime, x, Argument::Left)?, named(runtime, y, Argument::Right)?);
    Ok(Noun::atom(runtime.host.rename(&from, &to).is_ok()))
}

/// The path in some text, which may be boxed.
pub fn named(runtime: &mut Runtime, noun: &Noun, argument: Argument) -> Result<PathBuf> {
    Ok(expand(runtime, &bytes(&opened(noun)?, argument)?))
}

/// A path with forward slashes, and with a leading `~addons`, `~temp`, `~user` or `~` spelt out.
pub fn expand(runtime: &mut Runtime, path: &[u8]) -> PathBuf {
    let path = path.replace("\\", "/");
    let (first, rest) = path.split_at(path.find_byte(b'/').unwrap_or(path.len()));
    let full = match first {
        b"~" | b"~home" => [&home(runtime), rest].concat(),
        b"~user" => [&home(runtime), USER_FOLDER, rest].concat(),
        b"~config" => [&home(runtime), USER_FOLDER, b"/config", rest].concat(),
        b"~Projects" => [&home(runtime), USER_FOLDER, b"/projects", rest].concat(),
        b"~temp" => [&temporary(runtime), rest].concat(),
        b"~addons" => [&addons(runtime), rest].concat(),
        _ => return path.into_path_buf_lossy(),
    };
    if full.is_empty() { "/".into() } else { full.into_path_buf_lossy() }
}

/// Where the user keeps the add-ons that are not built in.
pub fn addon_folder(runtime: &mut Runtime) -> PathBuf {
    expand(runtime, b"~addons")
}

fn home(runtime: &mut Runtime) -> Vec<u8> {
    folder(runtime, &["HOME", "USERPROFILE"]).unwrap_or_else(|| ".".into())
}

fn temporary(runtime: &mut Runtime) -> Vec<u8> {
    folder(runtime, &["TMPDIR", "TEMP"]).unwrap_or_else(|| "/tmp".into())
}

/// By the XDG rules, unless the user has chosen a folder.
fn addons(runtime: &mut Runtime) -> Vec<u8> {
    folder(runtime, &["JLITE_ADDONS"]).unwrap_or_else(|| {
        let data = folder(runtime, &["XDG_DATA_HOME", "LOCALAPPDATA"]);
        let data = data.unwrap_or_else(|| [&home(runtime), &b"/.local/share"[..]].concat());
        [&data, &b"/jlite/addons"[..]].concat()
    })
}

/// The folder in the first of some variables that is not empty, with no slash at its end.
fn folder(runtime: &mut Runtime, variables: &[&str]) -> Option<Vec<u8>> {
    let value = |name: &&str| runtime.host.environment_os(name.as_ref());
    let found = variables.iter().filter_map(value).find(|value| !value.is_empty())?;
    let folder = found.into_encoded_bytes().replace(std::path::MAIN_SEPARATOR_STR, "/");
    Some(folder.trim_end_with(|letter| letter == '/').to_vec())
}

/// The same as J's, so that a learner who has both finds the same scripts in each.
const USER_FOLDER: &[u8] = b"/j9.7-user";
