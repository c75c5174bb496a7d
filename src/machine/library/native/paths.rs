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

/// A path with forward slashes, and with a leading `~temp`, `~user` or `~` spelt out.
pub fn expand(runtime: &mut Runtime, path: &[u8]) -> PathBuf {
    let path = path.replace("\\", "/");
    let (first, rest) = path.split_at(path.find_byte(b'/').unwrap_or(path.len()));
    let mut home = || folder(runtime, ["HOME", "USERPROFILE"], ".");
    let full = match first {
        b"~" | b"~home" => [&home(), rest].concat(),
        b"~user" => [&home(), USER_FOLDER, rest].concat(),
        b"~config" => [&home(), USER_FOLDER, b"/config", rest].concat(),
        b"~Projects" => [&home(), USER_FOLDER, b"/projects", rest].concat(),
        b"~temp" => [&folder(runtime, ["TMPDIR", "TEMP"], "/tmp"), rest].concat(),
        _ => return path.into_path_buf_lossy(),
    };
    if full.is_empty() { "/".into() } else { full.into_path_buf_lossy() }
}

/// The folder in the first of some variables that is not empty, with no slash at its end.
fn folder(runtime: &mut Runtime, variables: [&str; 2], usual: &str) -> Vec<u8> {
    let value = |name: &str| runtime.host.environment_os(name.as_ref());
    let found = variables.into_iter().filter_map(value).find(|value| !value.is_empty());
    let folder = found.unwrap_or_else(|| usual.into()).into_encoded_bytes();
    let folder = folder.replace(std::path::MAIN_SEPARATOR_STR, "/");
    folder.trim_end_with(|letter| letter == '/').to_vec()
}

/// The same as J's, so that a learner who has both finds the same scripts in each.
const USER_FOLDER: &[u8] = b"/j9.7-user";
