//! Defining a library name when it is first looked for.

use rustc_hash::FxHashSet;

use super::absent;
use super::catalogue::{self, LibraryName, PRIVATE};
use super::scripts::Addon;
use crate::error::Result;
use crate::machine::eval::{self, Echo};
use crate::machine::runtime::{LocaleId, Runtime};
use crate::name::Name;
use crate::source::Origin;
use crate::syntax::{lex, split_lines};

/// What the library has defined so far, and the add-ons that have been loaded.
#[derive(Clone, Default)]
pub struct Supplied {
    /// Each name is defined once, so that one which the user erases stays erased.
    names: FxHashSet<(&'static str, &'static str)>,
    addons: Vec<&'static Addon>,
}

impl Supplied {
    /// Whether the library has given a name of a locale its first value.
    pub fn has(&self, locale: &str, name: Name) -> bool {
        self.names.iter().any(|&(home, own)| home == locale && own == name.text())
    }

    /// What to require, for each add-on that has been loaded.
    pub fn addons(&self) -> impl Iterator<Item = &'static str> {
        self.addons.iter().map(|addon| addon.targets[0])
    }
}

/// Defines a name if the library has it for this locale, and says whether it did.
pub fn define(runtime: &mut Runtime, locale: &str, name: Name) -> Result<bool> {
    let supplied = &mut runtime.stores.supplied;
    let is_loaded = |entry: &LibraryName| {
        entry.addon.is_none() || supplied.addons.iter().any(|addon| entry.comes_with(addon))
    };
    let entry =
        catalogue::named(name.text()).find(|entry| entry.locale == locale && is_loaded(entry));
    let (key, text) = match entry {
        Some(entry) => ((entry.locale, entry.name), qualified(entry)),
        None if locale == "z"
            && let Some(text) = absent::definition(name.text()) =>
        {
            (("z", name.text()), text.into_bytes())
        }
        None => return Ok(false),
    };
    if !supplied.names.insert(key) {
        return Ok(false);
    }
    let result = runtime.at_top_level(LocaleId::Z, |runtime| {
        eval::run_script(runtime, &text, Origin::Library, Echo::Nothing, |_, error| Err(error))
    });
    if result.is_err() {
        runtime.stores.supplied.names.remove(&key);
    }
    result.map(|()| true)
}

/// Defines every name that the library has for a locale, but for those that the user has taken.
pub fn define_all(runtime: &mut Runtime, locale: LocaleId) -> Result<()> {
    let home = runtime.locales[locale].name.clone();
    let entries = catalogue::ENTRIES.iter().filter(|entry| entry.locale == &*home);
    for name in entries.filter_map(|entry| Name::new(entry.name.as_bytes())) {
        if !runtime.locales[locale].names().contains_key(&name) {
            runtime.unwatched(|runtime| define(runtime, &home, name))?;
        }
    }
    Ok(())
}

/// Lets the names of an add-on be seen.
pub fn enable(runtime: &mut Runtime, addon: &'static Addon) {
    let addons = &mut runtime.stores.supplied.addons;
    if !addons.iter().any(|&loaded| std::ptr::eq(loaded, addon)) {
        addons.push(addon);
    }
}

/// A definition with the library's names in it made locatives. It runs in its caller's locale,
/// where a learner's own `cut` or `each` would otherwise take their place.
fn qualified(entry: &LibraryName) -> Vec<u8> {
    let locals = local_names(entry.body.as_bytes());
    let is_in_reach = |other: &&LibraryName| {
        ["z", PRIVATE, entry.locale].contains(&other.locale) && entry.can_rely_on(other)
    };
    let mut text = format!("{}_{}_ =:", entry.name, entry.locale).into_bytes();
    for line in split_lines(entry.body.as_bytes()) {
        let mut copied = 0;
        for (_, range) in lex(line) {
            let word = &line[range.clone()];
            if !locals.contains(&word)
                && let Ok(word) = str::from_utf8(word)
                && let Some(other) = catalogue::named(word).find(is_in_reach)
            {
                text.extend(
                    [&line[copied..range.end], b"_", other.locale.as_bytes(), b"_"].concat(),
                );
                copied = range.end;
            }
        }
        text.extend([&line[copied..], b"\n"].concat());
    }
    text
}

/// The names that a definition gives local values to.
fn local_names(body: &[u8]) -> Vec<&[u8]> {
    let words: Vec<&[u8]> =
        split_lines(body).flat_map(|line| lex(line).map(|(_, range)| &line[range])).collect();
    let assigned = words.windows(2).filter(|pair| pair[1] == b"=.").map(|pair| pair[0]);
    let looped = words.iter().filter_map(|word| word.strip_prefix(b"for_")?.strip_suffix(b"."));
    assigned.flat_map(|names| names.split(|byte| b" '".contains(byte))).chain(looped).collect()
}
