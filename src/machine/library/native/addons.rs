//! The names of add-ons, and the scripts that they stand for.

use std::path::{Path, PathBuf};

use super::paths::{addon_folder, expand};
use crate::machine::runtime::Runtime;

/// The short name of the add-on that a target of `load` may mean. `a/b`, `a/b/b` and
/// `~addons/a/b/b.ijs` are all `a/b`.
pub fn name(runtime: &mut Runtime, target: &Path) -> Option<String> {
    let name = match target.strip_prefix(addon_folder(runtime)) {
        Ok(inside) if inside.iter().count() > 1 => without_extension(inside)?,
        _ if let Ok(inside) = target.strip_prefix("~system/main") => without_extension(inside)?,
        _ if target.has_root() => return None,
        _ => target.to_str()?,
    };
    let parts: Vec<&str> = name.split('/').collect();
    if parts.iter().any(|part| part.is_empty() || part.contains(['.', '~', ':'])) {
        return None;
    }
    Some(match parts[..] {
        [group, folder, script] if folder == script => format!("{group}/{folder}"),
        _ => name.into(),
    })
}

fn without_extension(script: &Path) -> Option<&str> {
    script.to_str().map(|name| name.strip_suffix(".ijs").unwrap_or(name))
}

/// Where the user would keep the script of an add-on. A name of one part is not theirs to give.
pub fn script(runtime: &mut Runtime, name: &str) -> Option<PathBuf> {
    let inside = match name.split_once('/')? {
        (_, folder) if !folder.contains('/') => format!("{name}/{folder}.ijs"),
        _ => format!("{name}.ijs"),
    };
    Some(expand(runtime, format!("~addons/{inside}").as_bytes()))
}
