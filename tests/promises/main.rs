//! What was released keeps working: programs, command lines and stored files.
//!
//! A test here records a release, so a change that fails one is wrong. Add to them; do not edit them.

#[allow(dead_code, reason = "the console's tests use the rest")]
#[path = "../console/shell.rs"]
mod shell;
#[cfg(unix)]
#[allow(dead_code, reason = "the console's tests use the rest")]
#[path = "../console/terminal.rs"]
mod terminal;

mod command_lines;
mod interface;
mod stored_files;
