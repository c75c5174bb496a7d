//! The interactive prompt.

mod editor;
mod helper;
mod highlight;
mod hint;
mod history;

use std::io::{self, IsTerminal};

use jlite::{Echo, Ending, Session};

use crate::system::{Console, output, status};
use editor::LineEditor;
pub use editor::PROMPT;
pub use helper::Names;

pub fn is_attended() -> bool {
    io::stdin().is_terminal() && output::is_terminal()
}

/// The line editor, if a person is there to be prompted.
pub fn editor(names: &Names) -> Option<LineEditor> {
    is_attended().then(|| LineEditor::new(names.clone()))?.ok()
}

/// A session whose console is that editor.
pub fn open(names: &Names) -> Option<Session> {
    let session = Session::new(Console::new(editor(names)?));
    names.replace(session.assistant());
    Some(session)
}

/// Answers sentences until the user leaves. `names` is shared with the session's line editor.
pub fn converse(session: &mut Session, names: &Names) -> Ending {
    let version = env!("CARGO_PKG_VERSION");
    status::print(
        format!("jlite {version}. Type )help for help, or Ctrl-D to leave.\n").as_bytes(),
    );
    loop {
        names.replace(session.assistant());
        match session.answer(Echo::Results) {
            None => return Ending::Done,
            Some(Ending::Done | Ending::Failed | Ending::Interrupted) => {}
            Some(last) => return last,
        }
    }
}
