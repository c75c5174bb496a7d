//! Everything that the interpreter needs from the world outside it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::limits::{Monitor, UNWATCHED};
use crate::render::{Palette, Terminal};
use crate::report::{Content, Report};

/// Where text is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Results, and what a program prints.
    Output,
    /// Messages about errors.
    Error,
}

/// Why a line is being read from the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// The interpreter is ready for a sentence.
    Sentence,
    /// The next line of a definition.
    Continuation,
    /// A program wants an answer.
    Answer,
    /// The debugger has stopped in a definition, and is ready for a sentence or a command.
    Stopped,
}

/// What is known of a file or a folder.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The last part of its path.
    pub name: String,
    /// In bytes.
    pub size: u64,
    /// Whether it is a folder.
    pub is_folder: bool,
    /// Local time, as seconds from the start of 1970.
    pub modified: f64,
    /// Unix permission bits.
    pub mode: u32,
}

impl Report {
    /// Writes this to a host as text that suits its terminal, as [`Host::show`] does by default.
    pub fn write_to(&self, host: &mut (impl Host + ?Sized)) -> io::Result<()> {
        let is_error = matches!(self.0, Content::Diagnostic(_));
        let text = self.for_terminal(terminal_of(host));
        host.write(if is_error { Stream::Error } else { Stream::Output }, text.as_bytes())
    }
}

pub fn terminal_of(host: &mut (impl Host + ?Sized)) -> Terminal {
    let palette = host.has_colour().then(|| match host.environment_os("COLORTERM".as_ref()) {
        Some(depth) if depth == "truecolor" || depth == "24bit" => Palette::Direct,
        _ => Palette::Indexed,
    });
    Terminal { size: host.terminal_size(), palette }
}

/// Methods of a host that only pass a call on to another, which is in a cell called `world`.
#[doc(hidden)]
#[macro_export]
macro_rules! delegate {
    (files_and_clocks) => {
        $crate::delegate! {
            fn read_file(path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>>;
            fn write_file(path: &Path, start: Option<u64>, bytes: &[u8]) -> io::Result<()>;
            fn inspect(path: &Path) -> io::Result<Entry>;
            fn list_folder_os(path: &Path) -> io::Result<Vec<(OsString, Entry)>>;
            fn make_folder(path: &Path) -> io::Result<()>;
            fn remove(path: &Path) -> io::Result<()>;
            fn rename(from: &Path, to: &Path) -> io::Result<()>;
            fn current_folder() -> io::Result<PathBuf>;
            fn change_folder(path: &Path) -> io::Result<()>;
            fn environment_os(name: &OsStr) -> Option<OsString>;
            fn local_time() -> f64;
            fn elapsed() -> Duration;
            fn sleep(time: Duration) -> ();
        }
    };
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $name(&mut self, $($argument: $type),*) -> $result {
            self.world.borrow_mut().$name($($argument),*)
        }
    )*};
}
pub(crate) use delegate;

fn unsupported<T>() -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The interpreter does no input or output of its own. Only `write` must be supplied; without the
/// rest there is no keyboard, no file, and a clock that stands still.
pub trait Host {
    /// Prints. An error stops the running sentence, and J cannot catch it.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    /// Prints the value of a sentence that was read from the console, for a host that sets values
    /// apart from what a program prints.
    fn write_result(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write(Stream::Output, bytes)
    }

    /// Presents an error's message, an explanation, help, a lesson or a picture. Unless a host
    /// has a better way, it is written as text.
    fn show(&mut self, report: &Report) -> io::Result<()> {
        report.write_to(self)
    }

    /// The next line of the console, without its ending, or `None` at the end of input. An error
    /// of the kind `Interrupted` becomes a `break`.
    fn read_line(&mut self, _reading: Reading) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// All the rest of standard input.
    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }

    /// Lets the user edit the text of a name's definition, and gives it as they left it.
    fn edit(&mut self, _name: &str, _text: &[u8]) -> io::Result<Vec<u8>> {
        unsupported()
    }

    /// What stops the interpreter, and counts its memory.
    fn monitor(&self) -> &'static Monitor {
        &UNWATCHED
    }

    /// At most `length` bytes of a file, from `start`.
    fn read_file(&mut self, _path: &Path, _start: u64, _length: u64) -> io::Result<Vec<u8>> {
        unsupported()
    }

    /// Writes into a file at `start`, making it if need be. With no start, replaces all of it.
    fn write_file(&mut self, _path: &Path, _start: Option<u64>, _bytes: &[u8]) -> io::Result<()> {
        unsupported()
    }

    /// What is known of a file or a folder.
    fn inspect(&mut self, _path: &Path) -> io::Result<Entry> {
        unsupported()
    }

    /// What a folder holds, in any order.
    fn list_folder(&mut self, _path: &Path) -> io::Result<Vec<Entry>> {
        unsupported()
    }

    /// As `list_folder`, with each entry's exact name, for a host whose names may not be Unicode.
    fn list_folder_os(&mut self, path: &Path) -> io::Result<Vec<(OsString, Entry)>> {
        let entries = self.list_folder(path)?;
        Ok(entries.into_iter().map(|entry| (entry.name.clone().into(), entry)).collect())
    }

    /// Makes one folder, inside one that is there.
    fn make_folder(&mut self, _path: &Path) -> io::Result<()> {
        unsupported()
    }

    /// Removes a file, or an empty folder.
    fn remove(&mut self, _path: &Path) -> io::Result<()> {
        unsupported()
    }

    /// Gives a file or a folder another path, in the place of any file that has it.
    fn rename(&mut self, _from: &Path, _to: &Path) -> io::Result<()> {
        unsupported()
    }

    /// The folder that relative paths start from.
    fn current_folder(&mut self) -> io::Result<PathBuf> {
        unsupported()
    }

    /// Changes the folder that relative paths start from.
    fn change_folder(&mut self, _path: &Path) -> io::Result<()> {
        unsupported()
    }

    /// The value of an environment variable.
    fn environment(&mut self, _name: &str) -> Option<String> {
        None
    }

    /// As `environment`, for a host whose names and values may not be Unicode.
    fn environment_os(&mut self, name: &OsStr) -> Option<OsString> {
        self.environment(&name.to_string_lossy()).map(OsString::from)
    }

    /// Local time, as seconds from the start of 1970.
    fn local_time(&mut self) -> f64 {
        0.0
    }

    /// The time since the interpreter started.
    fn elapsed(&mut self) -> Duration {
        Duration::ZERO
    }

    /// Waits. It may return early if the monitor is signalled.
    fn sleep(&mut self, _time: Duration) {}

    /// The rows and columns of the terminal, if output goes to one.
    fn terminal_size(&mut self) -> Option<(usize, usize)> {
        None
    }

    /// Whether output may be coloured. Pictures keep to 256 colours unless the environment's
    /// `COLORTERM` is `truecolor` or `24bit`.
    fn has_colour(&mut self) -> bool {
        false
    }

    /// Takes the whole screen and the keyboard for an animation, or gives them back.
    fn set_full_screen(&mut self, _is_on: bool) -> io::Result<()> {
        Ok(())
    }

    /// Waits at most this long for a key, and gives its character or its name.
    fn read_key(&mut self, _patience: Duration) -> io::Result<Option<String>> {
        Ok(None)
    }
}
