//! `load` and `require`.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use bstr::ByteSlice;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{addons, paths};
use crate::error::{Argument, Class, Error, Result};
use crate::machine::eval::{self, Echo};
use crate::machine::library::definitions::enable;
use crate::machine::library::scripts::{ADDONS, ALWAYS_LOADED, OUT_OF_SCOPE};
use crate::machine::primitives::foreigns::arguments::bytes;
use crate::machine::primitives::foreigns::{files, scripts};
use crate::machine::primitives::signature;
use crate::machine::runtime::{Action, Layout, Runtime};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Origin;
use crate::vocabulary::Ranks;

/// The names that scripts assigned with `=.`, and so lost when they ended, each with its script.
#[derive(Default)]
pub struct LostNames(pub FxHashMap<Name, Rc<Path>>);

/// The scripts that are loading, or that loaded with no error.
#[derive(Clone, Default)]
pub struct Loaded(FxHashSet<PathBuf>);

/// Whether a script that has been loaded is loaded again.
#[derive(Clone, Copy, PartialEq)]
pub enum When {
    Always,
    Once,
}

/// A left argument of 1 shows each sentence.
pub fn verb(when: When) -> Action {
    signature::verb(
        Ranks::WHOLE,
        move |runtime: &mut Runtime, y: &Noun| load_all(runtime, y, when, Echo::Nothing),
        move |runtime: &mut Runtime, x: &Noun, y: &Noun| {
            load_all(runtime, y, when, if x.scalar()? { Echo::Sentences } else { Echo::Nothing })
        },
    )
}

fn load_all(runtime: &mut Runtime, y: &Noun, when: When, echo: Echo) -> Result<Noun> {
    for target in targets(runtime, y)? {
        load(runtime, &target, when, echo)?;
    }
    Ok(Noun::nothing())
}

/// Targets come in boxes, or with blanks between them; one with blanks in it may be in `"`.
fn targets(runtime: &mut Runtime, y: &Noun) -> Result<Vec<Vec<u8>>> {
    if let Some(boxes) = y.slice::<Noun>() {
        return boxes.iter().map(|target| Ok(bytes(target, Argument::Right)?.into())).collect();
    }
    let text = bytes(y, Argument::Right)?;
    let whole = paths::expand(runtime, &text);
    if text.contains(&b' ') && runtime.host.inspect(&whole).is_ok() {
        return Ok(vec![text.into()]);
    }
    let pieces = text.split_str("\"").enumerate().flat_map(|(place, piece)| match place % 2 {
        0 => piece.fields_with(char::is_whitespace).collect(),
        _ => vec![piece],
    });
    Ok(pieces.map(Vec::from).collect())
}

fn load(runtime: &mut Runtime, target: &[u8], when: When, echo: Echo) -> Result<()> {
    let path = paths::expand(runtime, target);
    let (path, text) = match addons::name(runtime, &path).as_deref() {
        Some(name) if let Some(addon) = ADDONS.iter().find(|it| it.targets.contains(&name)) => {
            enable(runtime, addon);
            return Ok(());
        }
        Some(name) if ALWAYS_LOADED.contains(&name) => return Ok(()),
        Some(name) => find_addon(runtime, name, &path)?,
        None => find(runtime, &path)?,
    };
    let full = scripts::absolute(runtime, &path);
    if !runtime.stores.loaded.0.insert(full.clone()) && when == When::Once {
        return Ok(());
    }
    scripts::recorded(runtime, &full, |runtime| run(runtime, path, &text, echo))
        .inspect_err(|_| _ = runtime.stores.loaded.0.remove(&full))
}

/// Reads a script that has the very name given, or else the add-on from the user's folder.
fn find_addon(runtime: &mut Runtime, name: &str, given: &Path) -> Result<(Rc<Path>, Vec<u8>)> {
    let script = addons::script(runtime, name);
    let found = find(runtime, given).or_else(|error| match &script {
        Some(script) => find(runtime, script),
        None => Err(error),
    });
    match found {
        Err(_) if OUT_OF_SCOPE.iter().any(|start| name.starts_with(start)) => {
            let place = script
                .map(|script| format!(". One in plain J can be put at `{}`", script.display()));
            Err(Error::nonce(format!("the add-on {name}{}", place.unwrap_or_default())))
        }
        found => found,
    }
}

/// Reads a script from the current folder, or else from beside the script that is running.
fn find(runtime: &mut Runtime, path: &Path) -> Result<(Rc<Path>, Vec<u8>)> {
    let missing = match files::contents(runtime, path) {
        Err(error) if error.class() == Class::FileName => error,
        text => return Ok((path.into(), text?)),
    };
    let beside = runtime.scripts.iter().rev().find_map(|(origin, _)| match origin {
        Origin::File(script) => Some(script.with_file_name(path)),
        _ => None,
    });
    let beside: Rc<Path> = beside.ok_or(missing.clone())?.into();
    match files::contents(runtime, &beside) {
        Err(error) if error.class() == Class::FileName => Err(missing),
        text => Ok((beside, text?)),
    }
}

/// A script runs in a frame of its own, so its `=.` names and its choice of locale end with it.
fn run(runtime: &mut Runtime, path: Rc<Path>, text: &[u8], echo: Echo) -> Result<()> {
    runtime.in_call_frame(&Layout::default(), 0, |runtime| {
        let origin = Origin::File(path.clone());
        let result = eval::run_script(runtime, text, origin, echo, |_, error| Err(error));
        let lost = runtime.locals().into_iter().map(|(name, _)| (name, path.clone()));
        runtime.stores.lost_names.0.extend(lost);
        result
    })
}
