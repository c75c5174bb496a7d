//! The `jlite` command as a user meets it: in a shell, on a pipe and on a terminal.

mod shell;
#[cfg(unix)]
mod terminal;

mod addons;
mod check;
mod command_line;
mod embedding;
#[cfg(unix)]
mod environment;
#[cfg(target_os = "linux")]
mod file_names;
mod files;
mod formatting;
mod jconsole;
mod kernel;
mod language_server;
mod limits;
mod marking;
mod memory;
#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod repl;
mod scripts;
#[cfg(unix)]
mod signals;
mod streams;
mod update;
mod web;
#[cfg(unix)]
mod writing;
