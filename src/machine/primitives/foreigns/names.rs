//! `4!:`, asking about names and erasing them.

use super::arguments::{boxed_name, boxed_word, bytes, ignored, monad, system_text, words};
use crate::error::{Argument, Error, Result};
use crate::machine::library;
use crate::machine::primitives::signature::verb;
use crate::machine::runtime::{Action, Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Part, Ranks};

pub(super) fn foreign(number: i64) -> Option<Action> {
    Some(match number {
        0 => monad(0, class),
        1 => verb(
            Ranks::WHOLE,
            |runtime: &mut Runtime, y: &Noun| words(&list(runtime, y)?),
            list_by_initial,
        ),
        3 => monad(INFINITE, |runtime: &mut Runtime, y: &Noun| {
            ignored(y)?;
            Ok(Noun::list(runtime.stores.script_history.paths.iter().map(system_text).collect()))
        }),
        4 => monad(0, author),
        55 => monad(0, erase),
        _ => return None,
    })
}

const UNDEFINED: i64 = -1;
const ILL_FORMED: i64 = -2;
const LOCALE: i64 = 6;

fn class_of(value: &Value) -> i64 {
    match value.part() {
        Part::Noun => 0,
        Part::Adverb => 1,
        Part::Conjunction => 2,
        Part::Verb => 3,
    }
}

fn class(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    Ok(Noun::atom(match Name::new(boxed_word(y)?.as_bytes()).map(|name| runtime.lookup(name)) {
        Some(Ok(value)) => value.as_ref().map_or(UNDEFINED, class_of),
        Some(Err(error)) if !error.is_catchable() => return Err(error),
        _ => ILL_FORMED,
    }))
}

/// The local names, and those of the current locale, that are of these classes.
pub fn list(runtime: &mut Runtime, y: &Noun) -> Result<Vec<String>> {
    let classes = y.atoms::<i64>()?;
    if !classes.iter().all(|class| matches!(*class, 0..=3 | LOCALE)) {
        let wanted = "0 for nouns, 1 for adverbs, 2 for conjunctions, 3 for verbs or 6 for locales";
        return Err(Error::domain(Argument::Right, wanted));
    }
    let current = runtime.locales.current();
    library::define_all(runtime, current)?;
    let (locals, locales) = (runtime.locals(), &runtime.locales);
    let named = locals.iter().map(|(name, value)| (name, value)).chain(locales[current].names());
    let mut names: Vec<String> = named
        .filter(|(_, value)| classes.contains(&class_of(value)))
        .map(|(name, _)| name.text().to_owned())
        .collect();
    if classes.contains(&LOCALE) {
        let named = locales.living().filter(|&locale| !locales[locale].is_numbered());
        names.extend(named.map(|locale| locales[locale].name.to_string()));
    }
    names.sort();
    names.dedup();
    Ok(names)
}

fn list_by_initial(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (initials, mut names) = (bytes(x, Argument::Left)?, list(runtime, y)?);
    names.retain(|name| initials.contains(&name.as_bytes()[0]));
    words(&names)
}

/// The place in `4!:3` of the script that defined a name, or `_1`.
fn author(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (locale, name) = runtime.locate(boxed_name(y)?)?;
    let home = runtime.locales.lookup(locale, name).map(|(home, _)| home);
    let key = home.map(|home| (runtime.locales[home].name.clone(), name));
    let script = key.and_then(|key| runtime.stores.script_history.authors.get(&key).copied());
    Ok(script.map_or(Noun::atom(UNDEFINED), Noun::count))
}

fn erase(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let Some(name) = Name::new(boxed_word(y)?.as_bytes()) else { return Ok(Noun::atom(false)) };
    // A library name must be defined before it is erased, or it would appear afterwards.
    runtime.lookup(name)?;
    runtime.erase(name).map(|()| Noun::atom(true))
}
