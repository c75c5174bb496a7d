//! The session's names as the text of a script: `)edit` and `)save`.

use std::io::ErrorKind;
use std::path::Path;

use bstr::ByteSlice;
use rustc_hash::{FxHashMap, FxHashSet};

use super::messages::phrases;
use crate::error::{Cause, Result};
use crate::limits;
use crate::machine::eval::{self, Echo};
use crate::machine::representation::as_written;
use crate::machine::runtime::{Form, LocaleId, Reading, Runtime, Stream, Value};
use crate::name::Name;
use crate::source::{Origin, Span};
use crate::text::printable;

/// Edits that have failed to run. The next `)edit` of the name starts from there.
#[derive(Default)]
pub struct Drafts(FxHashMap<Name, Vec<u8>>);

fn say(runtime: &mut Runtime, text: &str) -> Result<()> {
    runtime.write(Stream::Output, (printable(text.as_bytes()) + "\n").as_bytes())
}

fn assignment(name: &str, value: &Value) -> Result<Vec<u8>> {
    Ok([name.as_bytes(), b" =: ", as_written(value)?.trim_ascii_end(), b"\n"].concat())
}

pub fn edit(runtime: &mut Runtime, operand: &Span, drafts: &mut Drafts) -> Result<()> {
    let Some(name) = Name::new(operand.text().trim_ascii()) else {
        return say(runtime, "Give a name to edit, as in  )edit mean");
    };
    let present = match runtime.lookup(name)? {
        Some(value) => assignment(name.text(), &value)?,
        None => format!("{name} =: {{{{\n  y\n}}}}\n").into_bytes(),
    };
    let edited = match runtime.host.edit(name.text(), drafts.0.get(&name).unwrap_or(&present)) {
        Ok(edited) if edited == present => return say(runtime, &format!("{name} is as it was.")),
        Ok(edited) => edited,
        Err(problem) if problem.kind() == ErrorKind::Unsupported => {
            return runtime.write(Stream::Output, &present);
        }
        Err(problem) => return say(runtime, &format!("{name} is as it was: {problem}.")),
    };
    drafts.0.remove(&name);
    eval::run_script(runtime, &edited, Origin::Console, Echo::Nothing, |_, error| Err(error))
        .or_else(|error| {
            drafts.0.insert(name, edited);
            say(runtime, &format!("Your text is kept, and `)edit {name}` opens it again."))
                .and(Err(error))
        })
}

pub fn save(runtime: &mut Runtime, operand: &Span) -> Result<()> {
    let typed = operand.text().trim_ascii().trim_with(|mark| "'\"".contains(mark));
    let Some(path) = typed.to_path().ok().filter(|_| !typed.is_empty()) else {
        return say(runtime, "Give a file to write, as in  )save work.ijs");
    };
    let (text, count) = script(runtime)?;
    if !may_write(runtime, path)? {
        return say(runtime, "Nothing has been written.");
    }
    runtime
        .host
        .write_file(path, None, &text)
        .map_err(|problem| Cause::File { path: path.into(), problem: problem.into() })?;
    say(runtime, &format!("Saved {} in {}.", phrases::counted(count, "name"), path.display()))
}

fn may_write(runtime: &mut Runtime, path: &Path) -> Result<bool> {
    if runtime.host.inspect(path).is_err() {
        return Ok(true);
    }
    let question = format!("{} is there already. Replace it? (y/n) ", path.display());
    runtime.write(Stream::Output, printable(question.as_bytes()).as_bytes())?;
    let answer = runtime.read_console(Reading::Answer)?.unwrap_or_default();
    Ok(matches!(&answer.trim_ascii().to_ascii_lowercase()[..], b"y" | b"yes"))
}

/// A script that defines the user's names in every locale but those of objects, and how many they are.
fn script(runtime: &Runtime) -> Result<(Vec<u8>, usize)> {
    let locales = &runtime.locales;
    let mut homes: Vec<LocaleId> =
        locales.living().filter(|&it| !locales[it].is_numbered()).collect();
    homes.sort_by_key(|&home| (home != LocaleId::Z, home == LocaleId::BASE, &locales[home].name));
    let requirements = runtime.stores.supplied.addons().map(|addon| format!("require '{addon}'\n"));
    let (mut text, mut count) = (requirements.collect::<String>().into_bytes(), 0);
    let mut current = LocaleId::BASE;
    for home in homes {
        let (locale, names) = (&*locales[home].name, locales[home].names());
        let is_users = |name: &Name| {
            !runtime.stores.supplied.has(locale, *name)
                && (home, name.text()) != (LocaleId::Z, "ARGV")
        };
        let mut own: Vec<Name> = names.keys().copied().filter(is_users).collect();
        own.sort_by_key(|name| (names[name].as_noun().is_none(), name.text()));
        let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
        own.iter().try_for_each(|&name| after_its_parts(name, names, &mut seen, &mut order))?;
        order.retain(is_users);
        if !order.is_empty() && std::mem::replace(&mut current, home) != home {
            text.extend(format!("\ncocurrent '{locale}'\n").bytes());
        }
        let path: Vec<&str> =
            locales.search_order(home).skip(1).map(|it| &*locales[it].name).collect();
        if !order.is_empty() && !matches!(path[..], [] | ["z"]) {
            text.extend(format!("(;: '{}') copath '{locale}'\n", path.join(" ")).bytes());
        }
        for name in &order {
            text.extend(assignment(name.text(), &names[name])?);
        }
        count += order.len();
    }
    text.extend(if current == LocaleId::BASE { "" } else { "\ncocurrent 'base'\n" }.bytes());
    Ok((text, count))
}

/// Lists a name after those that its tacit definition mentions, since their ranks go into it.
fn after_its_parts(
    name: Name,
    names: &FxHashMap<Name, Value>,
    seen: &mut FxHashSet<Name>,
    order: &mut Vec<Name>,
) -> Result<()> {
    limits::descend()?;
    let Some(value) = names.get(&name).filter(|_| seen.insert(name)) else { return Ok(()) };
    let mut pending = vec![value];
    while let Some(part) = pending.pop() {
        limits::poll()?;
        match part.form() {
            Some(&Form::Name(other)) => after_its_parts(other, names, seen, order)?,
            form => pending.extend(form.into_iter().flat_map(Form::parts)),
        }
    }
    order.push(name);
    Ok(())
}
