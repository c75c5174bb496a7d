//! Hints that come from what the library knows.

use std::io::ErrorKind;

use crate::error::Cause;
use crate::machine::library;
use crate::machine::runtime::Runtime;
use crate::name::Name;
use crate::tools::messages::scene::Scene;

pub fn hint(runtime: &mut Runtime, name: Name) -> Option<String> {
    if let Some(script) = runtime.stores.lost_names.0.get(&name) {
        let script = script.display();
        return Some(format!(
            "`{script}` set `{name}` with `=.`, which lasts only \
             while the script is loading. Use `=:` there."
        ));
    }
    let addon = library::named(name.text())
        .filter(|entry| entry.locale == "z")
        .find_map(|entry| entry.addon)?;
    Some(format!("`{name}` is in an add-on. First run `require '{}'`.", addon.targets[0]))
}

pub fn missing_script(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    let Cause::File { path, problem } = &scene.facts.cause else { return None };
    if !matches!(scene.text(0), "load" | "require") || problem.kind() != ErrorKind::NotFound {
        return None;
    }
    Some(match path.to_string_lossy() {
        _ if let Ok(script) = path.strip_prefix(library::addon_folder(runtime)) => format!(
            "This add-on is not built in. If it is written in plain J, put its script at \
             `{}`, which is `~addons/{}`. `JLITE_ADDONS` names another folder for add-ons. \
             For a script of your own, give its whole name, with `.ijs`.",
            path.display(),
            script.display()
        ),
        path if path.contains('.') => "A script is looked for in the current folder, which \
            `1!:43 ''` gives, and then beside the script that loads it."
            .into(),
        path => format!(
            "jlite has no add-on of this name. For a script of \
             your own, give its whole name: `'{path}.ijs'`."
        ),
    })
}

/// The names that are always there.
pub fn names() -> impl Iterator<Item = String> {
    library::entries()
        .filter(|entry| entry.locale == "z" && entry.addon.is_none())
        .map(|entry| entry.name.into())
}
