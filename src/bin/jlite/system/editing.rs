//! Handing some text to the user's editor.

use std::io::{self, Write};
use std::path::MAIN_SEPARATOR;
use std::process::Command;
use std::{env, fs};

use super::{output, watchdog};

/// Gives the text as it was saved. The editor may be a command with options, as it may for git.
pub fn edit(name: &str, text: &[u8]) -> io::Result<Vec<u8>> {
    let chosen = ["VISUAL", "EDITOR"]
        .into_iter()
        .filter_map(|it| env::var(it).ok())
        .find(|it| !it.is_empty());
    let editor = chosen.unwrap_or_else(|| if cfg!(windows) { "notepad" } else { "vi" }.into());
    let words = shlex::split(&editor.replace(MAIN_SEPARATOR, "/")).unwrap_or_default();
    let [program, options @ ..] = &words[..] else {
        return Err(io::Error::other(format!("the editor `{editor}` is not a command")));
    };
    let mut file =
        tempfile::Builder::new().prefix(&format!("{name:.32}-")).suffix(".ijs").tempfile()?;
    file.write_all(text)?;
    let path = file.into_temp_path();
    output::flush();
    let status = Command::new(program).args(options).arg(&path).status();
    // Ctrl-C in the editor is not meant for jlite.
    watchdog::calm();
    match status {
        Ok(status) if status.success() => fs::read(&path),
        Ok(status) => Err(io::Error::other(format!("{program} ended with {status}"))),
        Err(problem) => {
            Err(io::Error::other(format!("cannot start {program} ({problem}), so set EDITOR")))
        }
    }
}
