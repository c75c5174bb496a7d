//! `0!:`, running scripts, and the record of those that have been run.

use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::arguments::{bytes, monad};
use super::files;
use crate::error::{Argument, Cause, Crumb, Error, Result};
use crate::machine::eval::{self, Echo, Outcome};
use crate::machine::runtime::{Action, Reading, Runtime, Stream, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::{Origin, Span};
use crate::syntax::script_lines;
use crate::vocabulary::INFINITE;

/// The files that have been run, in order.
#[derive(Default)]
pub struct ScriptHistory {
    pub paths: Vec<PathBuf>,
    /// Which of them first defined each name of each locale.
    pub(super) authors: FxHashMap<(Rc<str>, Name), usize>,
}

/// The digits of the number say: whether the argument must be text, whether to go on after an
/// error, and whether to show the sentences.
pub(super) fn foreign(number: i64) -> Option<Action> {
    let run: fn(&mut Runtime, &[u8], Origin, i64) -> Result<Noun> = match number {
        0 | 1 | 10 | 11 | 100 | 101 | 110 | 111 => run_lines,
        2 => |runtime, text, origin, _| {
            check(runtime, text, origin, Echo::Sentences).map(|()| Noun::nothing())
        },
        3 => |runtime, text, origin, _| match check(runtime, text, origin, Echo::Nothing) {
            Err(error) if !error.is_catchable() => Err(error),
            outcome => Ok(Noun::atom(outcome.is_ok())),
        },
        _ => return None,
    };
    let run_one = move |runtime: &mut Runtime, y: Noun| {
        if !y.has_boxes() || number >= 100 {
            return run(runtime, &bytes(&y, Argument::Right)?, Origin::Text, number);
        }
        if let Some(text) = files::read_stream(runtime, &y)? {
            return run(runtime, &text, Origin::Text, number);
        }
        let path = files::path(runtime, &y)?;
        let text = files::contents(runtime, &path)?;
        recorded(runtime, &path, |runtime| {
            run(runtime, &text, Origin::File(path.as_path().into()), number)
        })
    };
    Some(monad(INFINITE, move |runtime: &mut Runtime, y: &Noun| {
        let rank = if y.has_boxes() { 0 } else { 1 };
        match y.rank() <= rank {
            true => run_one(runtime, y.clone()),
            false => crate::array::map_cells(y, rank, &mut |cell| run_one(runtime, cell)),
        }
    }))
}

fn run_lines(runtime: &mut Runtime, text: &[u8], origin: Origin, number: i64) -> Result<Noun> {
    let echo = if number % 10 == 1 { Echo::Sentences } else { Echo::Nothing };
    let on_error = match number % 100 {
        10 => note_error,
        11 => report_error,
        _ => |_: &mut Runtime, error| Err(error),
    };
    eval::run_script(runtime, text, origin, echo, on_error).map(|()| Noun::nothing())
}

fn note_error(runtime: &mut Runtime, error: Error) -> Result<()> {
    if !error.is_catchable() {
        return Err(error);
    }
    runtime.catch(error);
    Ok(())
}

fn report_error(runtime: &mut Runtime, error: Error) -> Result<()> {
    note_error(runtime, error.clone())?;
    runtime.show_error(&error)
}

/// Runs a script in which every result must be all 1s.
fn check(runtime: &mut Runtime, text: &[u8], origin: Origin, echo: Echo) -> Result<()> {
    let lines = script_lines(text, &origin, 1)?;
    runtime.scripts.push((origin, lines.into_iter()));
    let mut result = Ok(());
    while result.is_ok()
        && let Ok(Some(line)) = runtime.next_line(Reading::Sentence)
    {
        result = check_line(runtime, &line, echo);
    }
    runtime.scripts.pop();
    result
}

fn check_line(runtime: &mut Runtime, line: &Span, echo: Echo) -> Result<()> {
    if echo == Echo::Sentences {
        runtime.write(Stream::Output, &[b"   ", line.text(), b"\n"].concat())?;
    }
    let found = match eval::execute(runtime, line) {
        Ok(Outcome::Value(Value::Noun(found))) => found,
        Err(error) if matches!(error.cause(), Cause::Unclosed { closer: "}}" }) => {
            return eval::run_line(runtime, line, Echo::Nothing);
        }
        outcome => return outcome.map(drop),
    };
    if !found.atoms::<bool>().is_ok_and(|bits| bits.iter().all(|&bit| bit)) {
        return Err(Error::from(Cause::Assertion { found }).leaving(Crumb::Sentence(line.clone())));
    }
    if echo == Echo::Sentences { eval::show(runtime, &found.into()) } else { Ok(()) }
}

/// One spelling for every path to the same script.
pub fn absolute(runtime: &mut Runtime, path: &Path) -> PathBuf {
    let mut full = runtime.host.current_folder().unwrap_or_default();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if full.pop() => {}
            other => full.push(other),
        }
    }
    full
}

/// Does the work of running a file, and enters it in the history with the names that it made.
pub fn recorded<T>(runtime: &mut Runtime, path: &Path, work: impl FnOnce(&mut Runtime) -> T) -> T {
    let paths = &mut runtime.stores.script_history.paths;
    let number = paths.iter().position(|known| known == path).unwrap_or_else(|| {
        paths.push(path.into());
        paths.len() - 1
    });
    let before = global_names(runtime);
    let result = work(runtime);
    for name in global_names(runtime).difference(&before) {
        runtime.stores.script_history.authors.entry(name.clone()).or_insert(number);
    }
    result
}

fn global_names(runtime: &Runtime) -> FxHashSet<(Rc<str>, Name)> {
    let locales = runtime.locales.living().map(|locale| &runtime.locales[locale]);
    locales
        .flat_map(|locale| locale.names().keys().map(|&name| (locale.name.clone(), name)))
        .collect()
}
