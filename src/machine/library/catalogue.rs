//! Which definitions the library's scripts hold.
//!
//! A script is never run as a whole. A definition is a line that starts with `name =:`, with the
//! lines that follow it up to the next definition or unindented comment; the comment above it says
//! what it does. One made with `=.` is a private helper, and lives in the locale [`PRIVATE`].
//! Only names outside quotes are bound to the library, so write `{{ }}` rather than `3 : '...'`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::scripts::{ADDONS, Addon, STANDARD};

pub const PRIVATE: &str = "jlibrary";

/// A name that the library defines, with the text that will define it on first use.
pub struct LibraryName {
    pub name: &'static str,
    pub locale: &'static str,
    /// What to load to see the name, unless it is always there.
    pub addon: Option<&'static Addon>,
    script: &'static str,
    comment: &'static str,
    /// The text after the `=:`.
    pub(super) body: &'static str,
}

impl LibraryName {
    /// What the name does, in a sentence or two.
    pub fn summary(&self) -> String {
        let lines = self.comment.lines().map(|line| line.trim_start_matches("NB.").trim());
        lines.collect::<Vec<_>>().join(" ")
    }

    /// Whether the name is there once an add-on is loaded.
    pub(super) fn comes_with(&self, addon: &Addon) -> bool {
        self.addon.is_none() || addon.scripts.contains(&self.script)
    }

    /// Whether the name is there once some targets have been given to `load`.
    pub fn is_among(&self, targets: &[&str]) -> bool {
        let is_loaded = |addon: &&Addon| addon.targets.iter().any(|it| targets.contains(it));
        self.addon.is_none() || ADDONS.iter().filter(is_loaded).any(|addon| self.comes_with(addon))
    }

    /// Whether another name is there whenever this one is.
    pub(super) fn can_rely_on(&self, other: &LibraryName) -> bool {
        other.addon.is_none()
            || ADDONS.iter().all(|addon| !self.comes_with(addon) || other.comes_with(addon))
    }
}

pub(super) static ENTRIES: LazyLock<Vec<LibraryName>> = LazyLock::new(|| {
    let mut entries: Vec<_> = STANDARD.iter().flat_map(|script| read(script, None)).collect();
    for (place, addon) in ADDONS.iter().enumerate() {
        let is_new = |script: &&&str| !ADDONS[..place].iter().any(|it| it.scripts.contains(script));
        let scripts = addon.scripts.iter().filter(is_new);
        entries.extend(scripts.flat_map(|script| read(script, Some(addon))));
    }
    entries
});

/// The entries of this name, in any locale or add-on.
pub fn named(name: &str) -> impl Iterator<Item = &'static LibraryName> + Clone + use<> {
    static BY_NAME: LazyLock<FxHashMap<&str, Vec<&LibraryName>>> = LazyLock::new(|| {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        ENTRIES.iter().for_each(|entry| index.entry(entry.name).or_default().push(entry));
        index
    });
    BY_NAME.get(name).into_iter().flatten().copied()
}

/// Every public name of the library and its add-ons.
pub fn entries() -> impl Iterator<Item = &'static LibraryName> {
    ENTRIES.iter().filter(|entry| entry.locale != PRIVATE)
}

fn read(script: &'static str, addon: Option<&'static Addon>) -> Vec<LibraryName> {
    let mut entries: Vec<LibraryName> = Vec::new();
    let (mut start, mut comment_start, mut body_start) = (0, 0, None);
    for line in script.split_inclusive('\n') {
        let end = start + line.len();
        if line.starts_with("NB.") {
            body_start = None;
        } else {
            if let Some((name, locale, body)) = heading(line) {
                let comment = &script[comment_start..start];
                entries.push(LibraryName { name, locale, addon, script, comment, body });
                body_start = Some(end - body.len());
            } else if let (Some(body_start), Some(entry)) = (body_start, entries.last_mut()) {
                entry.body = &script[body_start..end];
            }
            comment_start = end;
        }
        start = end;
    }
    entries
}

/// The name, the locale and the rest of a line that starts a definition.
fn heading(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.split_once(' ').filter(|(name, _)| !name.is_empty())?;
    if let Some(body) = rest.strip_prefix("=.") {
        return Some((name, PRIVATE, body));
    }
    let locative = name.strip_suffix('_').and_then(|name| name.rsplit_once('_'));
    let (name, locale) = locative.unwrap_or((name, "z"));
    Some((name, locale, rest.strip_prefix("=:")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_public_name_says_what_it_does() {
        for entry in entries() {
            assert!(!entry.summary().is_empty(), "{} has no comment", entry.name);
        }
    }

    #[test]
    fn a_private_name_is_used_for_nothing_else() {
        for entry in ENTRIES.iter().filter(|entry| entry.locale == PRIVATE) {
            assert_eq!(named(entry.name).count(), 1, "{} is defined twice", entry.name);
        }
    }
}
