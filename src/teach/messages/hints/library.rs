//! Hints that come from what the library knows.

use crate::library::{self, LostNames};
use crate::name::Name;
use crate::runtime::Runtime;

pub fn hint(runtime: &mut Runtime, name: Name) -> Option<String> {
    if let Some(script) = runtime.extra::<LostNames>().0.get(&name) {
        return Some(format!(
            "`{script}` set `{name}` with `=.`, which lasts only while the script is loading. Use `=:` there."
        ));
    }
    let addon = library::named(name.text())
        .filter(|entry| entry.locale == "z")
        .find_map(|entry| entry.addon)?;
    Some(format!("`{name}` is in an add-on. First run `require '{}'`.", addon.targets[0]))
}

/// The names that are always there.
pub fn names() -> impl Iterator<Item = String> {
    library::entries()
        .filter(|entry| entry.locale == "z" && entry.addon.is_none())
        .map(|entry| entry.name.into())
}
