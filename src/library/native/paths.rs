//! Paths: the folders that one can name with `~`, and giving a file another.

use std::path::Path;

use crate::error::{Argument, Result};
use crate::noun::Noun;
use crate::primitives::foreigns::arguments::{opened, string};
use crate::runtime::Runtime;

pub fn jpath(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    Ok(Noun::text(expand(runtime, &string(&opened(y)?, Argument::Right)?)))
}

/// Gives the file `y` the path `x`, and says whether it could.
pub fn rename(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let to = expand(runtime, &string(&opened(x)?, Argument::Left)?);
    let from = expand(runtime, &string(&opened(y)?, Argument::Right)?);
    Ok(Noun::atom(runtime.host.rename(Path::new(&from), Path::new(&to)).is_ok()))
}

/// A path with forward slashes, and with a leading `~temp`, `~user` or `~` spelt out.
pub fn expand(runtime: &mut Runtime, path: &str) -> String {
    let path = path.replace('\\', "/");
    let (first, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
    let mut variable =
        |names: &[&str]| names.iter().find_map(|name| runtime.host.environment(name));
    let home = variable(&["HOME", "USERPROFILE"]).unwrap_or_else(|| ".".into());
    let folder = match first {
        "~" | "~home" => home,
        "~temp" => variable(&["TMPDIR", "TEMP"]).unwrap_or_else(|| "/tmp".into()),
        "~user" => home + USER_FOLDER,
        "~config" => home + USER_FOLDER + "/config",
        "~Projects" => home + USER_FOLDER + "/projects",
        _ => return path,
    };
    folder.replace('\\', "/").trim_end_matches('/').to_owned() + rest
}

/// The same as J's, so that a learner who has both finds the same scripts in each.
const USER_FOLDER: &str = "/j9.7-user";
