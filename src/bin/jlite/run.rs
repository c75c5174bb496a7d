//! Running J: sentences, a script, then the console.

use std::ffi::OsString;

use jlite::internal::{Echo, Ending, Session};

use crate::arguments::Program;
use crate::system::{Console, StandardInput, files, status};

pub fn run(program: Program) -> Ending {
    let script = match program.file.as_deref().map(|path| (path, files::read_all(path))) {
        Some((path, Err(problem))) => return status::unreadable(path, &problem),
        Some((path, Ok(text))) => Some((path.to_string_lossy(), text)),
        None => None,
    };
    let has_console = program.interactive || script.is_none() && program.sentences.is_empty();
    let echo = match program {
        Program { echo: true, .. } => Echo::Sentences,
        Program { quiet: true, .. } => Echo::Nothing,
        _ => Echo::Results,
    };

    let mut session = Session::new(Console::new(StandardInput::default()));
    let command = std::env::args_os().next().unwrap_or_else(|| "jlite".into());
    let file = program.file.clone().map(OsString::from);
    let words = [command].into_iter().chain(file).chain(program.words);
    session.set_arguments(words.map(OsString::into_encoded_bytes));

    // The sentences make one script, so that a definition may run over several.
    let sentences = program.sentences.join("\n".as_ref());
    let mut ending = session.run_script(None, sentences.as_encoded_bytes(), echo);
    if let (Ending::Done, Some((name, text))) = (ending, script) {
        ending = session.run_script(Some(&name), &text, echo);
    }
    match ending {
        Ending::Done | Ending::Failed if has_console => match session.converse(echo) {
            Ending::Done => ending,
            last => last,
        },
        _ => ending,
    }
}
