//! `1!:`, for the contents of files and for the console.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::{bytes, dyad, file_name, ignored, monad, opened, system_text};
use crate::array;
use crate::error::{Argument, Cause, Class, Error, Result};
use crate::limits;
use crate::machine::eval;
use crate::machine::representation;
use crate::machine::runtime::{Action, Reading, Runtime, Stream};
use crate::noun::Noun;
use crate::vocabulary::INFINITE;

pub(super) fn foreign(number: i64) -> Option<Action> {
    Some(match number {
        1 => monad(0, read),
        2 => dyad(INFINITE, 0, |runtime: &mut Runtime, x: &Noun, y: &Noun| {
            write(runtime, x, y, Mode::Replace)
        }),
        3 => dyad(INFINITE, 0, |runtime: &mut Runtime, x: &Noun, y: &Noun| {
            write(runtime, x, y, Mode::Append)
        }),
        4 => monad(0, |runtime: &mut Runtime, y: &Noun| {
            let path = path(runtime, y)?;
            Ok(Noun::atom(size(runtime, &path)? as i64))
        }),
        11 => monad(1, read_part),
        12 => dyad(INFINITE, 1, write_part),
        20 => monad(INFINITE, open_files),
        21 => monad(0, open),
        22 => monad(0, close),
        55 => monad(0, erase),
        _ => return None,
    })
}

const KEYBOARD: i64 = 1;
const SCREEN: i64 = 2;
const STANDARD_INPUT: i64 = 3;
const STANDARD_OUTPUT: i64 = 4;
const STANDARD_ERROR: i64 = 5;

/// The files that have numbers. A number only stands for a name: nothing is held open.
#[derive(Clone, Default)]
pub struct OpenFiles {
    files: Vec<(i64, PathBuf)>,
    opened: i64,
}

#[derive(PartialEq)]
enum Mode {
    Replace,
    Append,
}

/// The error for what a host could not do, unless it gave up because it was told to stop.
pub fn failure(path: impl AsRef<Path>) -> impl FnOnce(io::Error) -> Error {
    move |problem| match limits::poll() {
        Err(stop) if !stop.is_catchable() => stop,
        _ => Cause::File { path: path.as_ref().into(), problem: Rc::new(problem) }.into(),
    }
}

/// The number of a stream or of an open file, which may be in a box.
fn number(y: &Noun) -> Option<i64> {
    opened(y).ok()?.integer().ok()
}

fn not_open() -> Error {
    let wanted = "a boxed file name, or the number of an open file";
    Cause::Unsuitable { class: Class::FileNumber, argument: Argument::Right, wanted }.into()
}

/// The file that a boxed name or a number stands for.
pub(super) fn path(runtime: &mut Runtime, y: &Noun) -> Result<PathBuf> {
    let contents = if y.has_boxes() { y.scalar()? } else { y.clone() };
    if y.has_boxes() && contents.is_empty() {
        return Err(Error::length(Argument::Right, "a file name that is not empty"));
    }
    if y.has_boxes() && contents.kind().is_text() {
        return file_name(&contents, Argument::Right);
    }
    let number = number(y).ok_or_else(|| {
        Error::domain(Argument::Right, "a file name in a box, such as <'notes.txt'")
    })?;
    let files = &runtime.stores.open_files.files;
    files.iter().find(|file| file.0 == number).map(|file| file.1.clone()).ok_or_else(not_open)
}

fn size(runtime: &mut Runtime, path: &Path) -> Result<u64> {
    Ok(runtime.host.inspect(path).map_err(failure(path))?.size)
}

/// All of a file. It is read in growing pieces, since its size may not tell how much will come, and
/// that must be checked against the memory budget beforehand.
pub fn contents(runtime: &mut Runtime, path: &Path) -> Result<Vec<u8>> {
    const PIECE: u64 = 1 << 24;
    let mut piece = match size(runtime, path) {
        // This may be a pipe, which cannot be opened again for a second piece.
        Ok(0) => (0..usize::BITS - 1)
            .map(|power| 1 << power)
            .rfind(|&room| limits::afford(room).is_ok())
            .map_or(PIECE, |room| room as u64),
        size => size.unwrap_or(0).saturating_add(1).max(PIECE),
    };
    let mut text = Vec::new();
    loop {
        limits::afford(usize::try_from(piece).unwrap_or(usize::MAX))?;
        let more = runtime.host.read_file(path, text.len() as u64, piece);
        let more = more.map_err(failure(path))?;
        let is_last = (more.len() as u64) < piece;
        if text.is_empty() {
            text = more;
        } else {
            array::reserve(&mut text, more.len())?;
            text.extend(more);
        }
        if is_last {
            return Ok(text);
        }
        piece *= 2;
    }
}

/// A line of the keyboard or the rest of standard input, if `y` is the number of either.
pub(super) fn read_stream(runtime: &mut Runtime, y: &Noun) -> Result<Option<Vec<u8>>> {
    match number(y) {
        Some(KEYBOARD) => runtime.read_console(Reading::Answer)?.ok_or_else(|| {
            let message = Some(b"input interrupt: the input has ended".into());
            Cause::Signalled { number: Class::InputInterrupt as u8, message }.into()
        }),
        Some(STANDARD_INPUT) => runtime.host.read_input().map_err(failure("standard input")),
        _ => return Ok(None),
    }
    .map(Some)
}

fn read(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    if let Some(text) = read_stream(runtime, y)? {
        return Ok(Noun::text(text));
    }
    let path = path(runtime, y)?;
    contents(runtime, &path).map(Noun::text)
}

fn write(runtime: &mut Runtime, x: &Noun, y: &Noun, mode: Mode) -> Result<Noun> {
    let stream = match number(y) {
        Some(SCREEN) => return eval::show(runtime, &x.clone().into()).map(|()| x.clone()),
        Some(STANDARD_OUTPUT) => Stream::Output,
        Some(STANDARD_ERROR) => Stream::Error,
        _ => {
            let (text, path) = (bytes(x, Argument::Left)?, path(runtime, y)?);
            let start = (mode == Mode::Append).then(|| size(runtime, &path).unwrap_or(0));
            runtime.host.write_file(&path, start, &text).map_err(failure(&path))?;
            return Ok(Noun::nothing());
        }
    };
    // The rows of a table follow one another with nothing between.
    match bytes(&x.clone().reshaped(&[x.len()])?, Argument::Left) {
        Ok(text) => runtime.write(stream, &text)?,
        Err(_) => {
            let text = representation::render(&x.clone().into(), &runtime.settings)?;
            runtime.write(stream, text.strip_suffix(b"\n").unwrap_or(&text))?;
        }
    }
    Ok(x.clone())
}

/// The file and the numbers in `name ; start , length`, or in `number , start , length`.
fn part(runtime: &mut Runtime, y: &Noun) -> Result<(PathBuf, Vec<i64>)> {
    let wanted = "a file and a place in it, such as 'notes.txt' ; 10 5";
    let numbers = match y.slice::<Noun>() {
        Some([_, numbers]) => numbers.atoms::<i64>()?.into_owned(),
        None if y.len() > 1 => y.atoms::<i64>()?[1..].to_vec(),
        _ => Vec::new(),
    };
    if !matches!(numbers.len(), 1 | 2) {
        return Err(Error::length(Argument::Right, wanted));
    }
    Ok((path(runtime, &y.atom_at(0)?)?, numbers))
}

fn outside() -> Error {
    Error::index(Argument::Right, "a part that lies inside the file")
}

/// A negative place counts from the end.
fn offset(place: i64, size: u64) -> Result<u64> {
    u64::try_from(place).ok().or_else(|| size.checked_add_signed(place)).ok_or_else(outside)
}

fn read_part(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (path, numbers) = part(runtime, y)?;
    let size = size(runtime, &path)?;
    let start = offset(numbers[0], size)?;
    let rest = size.checked_sub(start).ok_or_else(outside)?;
    let length = numbers.get(1).map_or(Some(rest), |&length| u64::try_from(length).ok());
    let length = length.filter(|&length| length <= rest).ok_or_else(outside)?;
    limits::afford(length as usize)?;
    runtime.host.read_file(&path, start, length).map(Noun::text).map_err(failure(&path))
}

fn write_part(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (text, (path, numbers)) = (bytes(x, Argument::Left)?, part(runtime, y)?);
    let start = offset(numbers[0], size(runtime, &path).unwrap_or(0))?;
    runtime.host.write_file(&path, Some(start), &text).map_err(failure(&path))?;
    Ok(Noun::nothing())
}

fn open_files(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    ignored(y)?;
    let files = &runtime.stores.open_files.files;
    let rows = files.iter().flat_map(|(number, path)| [Noun::atom(*number), system_text(path)]);
    Ok(Noun::new(&[files.len(), 2], rows.collect()))
}

fn open(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let path = path(runtime, y)?;
    if size(runtime, &path).is_err() {
        runtime.host.write_file(&path, Some(0), &[]).map_err(failure(&path))?;
    }
    let open = &mut runtime.stores.open_files;
    open.opened += 1;
    let number = STANDARD_ERROR + open.opened;
    open.files.push((number, path));
    Ok(Noun::atom(number))
}

fn close(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (path, number) = (path(runtime, y)?, number(y));
    let files = &mut runtime.stores.open_files.files;
    let place = files.iter().position(|file| number.map_or(file.1 == path, |own| own == file.0));
    files.remove(place.ok_or_else(not_open)?);
    Ok(Noun::atom(true))
}

fn erase(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let path = path(runtime, y)?;
    runtime.host.remove(&path).map_err(failure(&path))?;
    runtime.stores.open_files.files.retain(|file| file.1 != path);
    Ok(Noun::atom(true))
}
