//! The interactive prompt.

mod assistant;
mod editor;
mod highlight;
mod hint;
mod history;

use std::io::{self, IsTerminal};

use jlite::internal::{Echo, Ending, Session};

use crate::system::{output, status};
pub use assistant::Names;
pub use editor::LineEditor;

/// Whether a person is there to be prompted.
pub fn is_possible() -> bool {
    io::stdin().is_terminal() && output::is_terminal()
}

/// Answers sentences until the user leaves. `names` is shared with the session's line editor.
pub fn converse(session: &mut Session, names: &Names) -> Ending {
    let version = env!("CARGO_PKG_VERSION");
    status::print(
        format!("jlite {version}. Type )help for help, or Ctrl-D to leave.\n").as_bytes(),
    );
    loop {
        names.replace(session.names().into_iter().collect());
        match session.answer(Echo::Results) {
            None => return Ending::Done,
            Some(Ending::Done | Ending::Failed | Ending::Interrupted) => {}
            Some(last) => return last,
        }
    }
}
