//! The subcommands that teach.

use jlite::internal::{Echo, Ending, Session};

use crate::arguments::Explain;
use crate::system::{Console, StandardInput, files, status};

fn session() -> Session {
    let mut session = Session::new(Console::new(StandardInput::default()));
    session.set_arguments([b"jlite".to_vec()]);
    session
}

pub fn explain(options: &Explain) -> Ending {
    let mut session = session();
    for path in &options.load {
        let ending = match files::read_all(path) {
            Ok(text) => session.run_script(Some(&path.to_string_lossy()), &text, Echo::Nothing),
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
