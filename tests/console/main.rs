//! The `jlite` command as a user meets it: in a shell, on a pipe and on a terminal.

mod shell;
#[cfg(unix)]
mod terminal;

mod check;
mod command_line;
mod embedding;
mod files;
mod limits;
mod memory;
#[cfg(unix)]
mod repl;
mod scripts;
#[cfg(unix)]
mod signals;
