//! Running J: sentences, a script, then the console.

use std::ffi::OsString;
use std::rc::Rc;

use jlite::internal::{Files, Sandbox};
use jlite::{Echo, Ending, Host, Session};

use crate::arguments::{Program, Sample};
use crate::examples::{EXAMPLES, Example};
use crate::repl::{self, Names};
use crate::system::{Console, StandardInput, copying, files, output, status};

pub fn run(program: Program) -> Ending {
    let script = match program.file.as_deref().map(|path| (path, files::read_all(path))) {
        Some((path, Err(problem))) => return status::unreadable(path, &problem),
        Some((path, Ok(text))) => Some((path, text)),
        None => None,
    };
    let has_console = program.interactive || script.is_none() && program.sentences.is_empty();
    let echo = match program {
        Program { echo: true, .. } => Echo::Sentences,
        Program { quiet: true, .. } => Echo::Nothing,
        _ => Echo::Results,
    };

    let names = Names::default();
    let editor = has_console.then(|| repl::editor(&names)).flatten();
    let has_editor = editor.is_some();
    let sandbox =
        match program.sandbox.then(|| copying::sandbox_with(&program.data, None)).transpose() {
            Ok(sandbox) => sandbox,
            Err((path, problem)) => return status::unreadable(&path, &problem),
        };
    let mut session = match editor {
        Some(editor) => open(Console::new(editor), sandbox),
        None => open(Console::new(StandardInput::default()), sandbox),
    };
    let command = std::env::args_os().next().unwrap_or_else(|| "jlite".into());
    let file = program.file.clone().map(OsString::from);
    let words = [command].into_iter().chain(file).chain(program.words);
    session.set_arguments(words.map(OsString::into_encoded_bytes));

    // The sentences make one script, so that a definition may run over several.
    let sentences = program.sentences.join("\n".as_ref());
    let mut ending = session.run(None, sentences.as_encoded_bytes(), echo);
    if let (Ending::Done, Some((name, text))) = (ending, script) {
        ending = session.run(Some(name), &text, echo);
    }
    let ending = match ending {
        Ending::Done | Ending::Failed | Ending::Interrupted if has_editor => {
            repl::converse(&mut session, &names)
        }
        Ending::Done | Ending::Failed if has_console => match session.converse(echo) {
            Ending::Done => ending,
            last => last,
        },
        _ => ending,
    };
    // The system takes memory back far faster than it could be freed, box by box.
    std::mem::forget(session);
    ending
}

fn open(host: impl Host + 'static, sandbox: Option<Files>) -> Session {
    match sandbox {
        Some(files) => Session::new(Sandbox::new(host, Rc::new(files.into()))),
        None => Session::new(host),
    }
}

/// `jlite example`.
pub fn example(sample: Sample) -> Ending {
    let Some(name) = sample.name else {
        let line = |example: &Example| format!("{:12}{}\n", example.name, example.summary());
        let list: String = EXAMPLES.iter().map(line).collect();
        let advice =
            "Run one with `jlite example NAME`, or read it with `jlite example --source NAME`.";
        return status::print(format!("{list}\n{advice}\n").as_bytes());
    };
    match Example::named(&name) {
        Some(example) if sample.source => status::print(example.source.as_bytes()),
        Some(example) => {
            run(Program { file: Some(example.path()), words: sample.words, ..Program::default() })
        }
        None => {
            let names: Vec<&str> = EXAMPLES.iter().map(|example| example.name).collect();
            output::complain(&format!("there is no example {name:?}; try {}", names.join(", ")));
            Ending::MISUSE
        }
    }
}
