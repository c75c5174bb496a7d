//! `18!:`, making, listing, linking and erasing locales.

use super::arguments::{boxed_word, ignored, monad, opened, words};
use crate::array::try_collect;
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::signature::verb;
use crate::machine::runtime::{Action, LocaleId, Runtime};
use crate::name::is_locale_name;
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Ranks};

pub(super) fn foreign(number: i64) -> Option<Action> {
    Some(match number {
        0 => monad(0, class),
        1 => monad(INFINITE, list),
        2 => verb(Ranks::new(0, 1, 0), path, set_path),
        3 => verb(Ranks::new(INFINITE, 0, INFINITE), create, create_with_size),
        5 => monad(INFINITE, |runtime: &mut Runtime, y: &Noun| {
            ignored(y).map(|()| boxed(runtime, runtime.locales.current()))
        }),
        55 => monad(0, erase),
        _ => return None,
    })
}

/// The name of the locale that a boxed name, or a number, stands for.
fn name(y: &Noun) -> Result<String> {
    let contents = opened(y)?;
    if contents.kind().is_numeric() && !contents.is_empty() {
        return Ok(contents.integer()?.to_string());
    }
    boxed_word(y).map(|name| if name.is_empty() { "base".into() } else { name })
}

pub fn open(runtime: &mut Runtime, y: &Noun) -> Result<LocaleId> {
    runtime.locales.open(&name(y)?)
}

fn boxed(runtime: &Runtime, locale: LocaleId) -> Noun {
    Noun::atom(Noun::text(&*runtime.locales[locale].name))
}

/// 0 for a named locale, 1 for a numbered one, `_1` for none, and `_2` for an ill-formed name.
fn class(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let name = name(y)?;
    Ok(Noun::atom(match runtime.locales.find(&name) {
        Some(locale) => i64::from(runtime.locales[locale].is_numbered()),
        None if is_locale_name(&name) => -1,
        None => -2,
    }))
}

fn list(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (classes, locales) = (y.atoms::<bool>()?, &runtime.locales);
    let mut names: Vec<&str> = (locales.living().map(|locale| &locales[locale]))
        .filter(|locale| classes.contains(&locale.is_numbered()))
        .map(|locale| &*locale.name)
        .collect();
    names.sort_unstable();
    words(&names)
}

fn path(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (locale, locales) = (open(runtime, y)?, &runtime.locales);
    let path = locales.search_order(locale).skip(1).filter(|&other| locales.is_living(other));
    words(&path.map(|other| &*locales[other].name).collect::<Vec<_>>())
}

fn set_path(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    if x.kind().is_text() && !x.is_empty() {
        return Err(Error::domain(Argument::Left, "boxed names of locales, such as 'shape' ; 'z'"));
    }
    let locale = open(runtime, y)?;
    let path = try_collect((0..x.len()).map(|place| open(runtime, &x.atom_at(place)?)))?;
    runtime.locales.set_path(locale, path);
    Ok(Noun::nothing())
}

fn create(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let locale = if y.is_empty() {
        runtime.locales.create_numbered()
    } else if boxed_word(y)?.starts_with(|first: char| first.is_ascii_digit()) {
        return Err(Error::domain(Argument::Right, "a boxed name, or '' for a numbered locale"));
    } else {
        open(runtime, y)?
    };
    Ok(boxed(runtime, locale))
}

/// J takes `x` as a hint for the size of the table of names, which here grows by itself.
fn create_with_size(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    x.integer().and_then(|_| create(runtime, y))
}

fn erase(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    // Elsewhere an empty name means `base`, but an empty box is too easily made by accident.
    if opened(y)?.is_empty() {
        return Err(Error::length(Argument::Right, "the name of a locale, in a box"));
    }
    if let Some(locale) = runtime.locales.find(&name(y)?) {
        runtime.locales.erase(locale);
    }
    Ok(Noun::atom(true))
}
