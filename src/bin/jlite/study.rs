//! The subcommands that teach.

use jlite::internal::{Echo, Ending, Session};

use crate::arguments::{Explain, Learn};
use crate::repl::{self, Names};
use crate::system::{Console, StandardInput, files, state, status};

fn session() -> Session {
    let mut session = Session::new(Console::new(StandardInput::default()));
    session.set_arguments([b"jlite".to_vec()]);
    session
}

pub fn explain(options: &Explain) -> Ending {
    let mut session = session();
    for path in &options.load {
        let ending = match files::read_all(path) {
            Ok(text) => session.run_script(Some(path), &text, Echo::Nothing),
            Err(problem) => status::unreadable(path, &problem),
        };
        if ending != Ending::Done {
            return ending;
        }
    }
    session.explain(options.sentence.as_encoded_bytes(), options.depth)
}

pub fn doc(words: &[String]) -> Ending {
    session().show_help(&words.join(" "))
}

pub fn learn(options: &Learn) -> Ending {
    let folder = state::folder();
    let progress = folder.as_ref().map(|folder| folder.join("progress"));
    if options.list {
        return session().list_lessons(progress.as_deref());
    }
    // If there is still no folder, the course says so when it comes to save.
    let _ = folder.as_deref().map(state::make);
    let mut session = repl::open(&Names::default()).unwrap_or_else(session);
    session.learn(options.lesson.as_deref(), progress.as_deref())
}
